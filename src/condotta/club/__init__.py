"""The Django app that keeps games: their entries, roles, links, messages and bots."""
