"""Deadlines, and the dates agreed for battles."""
