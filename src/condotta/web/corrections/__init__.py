"""Edits, rewinds and amendments."""
