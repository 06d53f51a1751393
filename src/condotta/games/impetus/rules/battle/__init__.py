"""Invasions, field battles and what follows them."""
