"""Deadlines, and what is done about them."""
