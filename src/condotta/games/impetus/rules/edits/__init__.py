"""The umpire's edits, and how play goes on after one."""
