"""What players add to the story of a game."""
