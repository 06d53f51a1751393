"""The organiser's edits."""
