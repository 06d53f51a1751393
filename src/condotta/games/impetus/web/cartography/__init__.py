"""All of a campaign's map that stays the same from move to move."""
