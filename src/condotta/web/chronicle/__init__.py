"""The chronicle, the bulletin and the state sheet: read-only records of a game."""
