"""What players add to a game's chronicle."""
