"""Deadlines, in the game's own time zone. They follow from public facts alone."""
