"""The umpire's edits."""
