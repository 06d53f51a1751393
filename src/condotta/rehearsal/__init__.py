"""Bots, the many games that they play on a set-up, and what those games show."""
