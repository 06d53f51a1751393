"""Bots, and the games that they play."""
