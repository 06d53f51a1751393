"""The organiser's corrections: edits, rewinds, and changes to earlier answers."""
