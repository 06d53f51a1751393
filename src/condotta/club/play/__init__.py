"""Stored games: answers, the log, dice and taking an answer back."""
