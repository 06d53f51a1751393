"""The chronicle, the bulletin and the state sheet: a game told, and not played."""
