"""Runs a game: its agenda, its open questions and its saves."""
