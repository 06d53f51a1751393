"""Sieges, and the fall of a city."""
