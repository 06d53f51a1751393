"""Putting a game right: the umpire's edits, and going back to an old answer."""
