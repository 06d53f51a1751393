"""The organiser's edits, and how play goes on after one."""
