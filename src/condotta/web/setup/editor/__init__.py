"""The map editor of a campaign that is still a draft."""
