"""Mordheim warbands."""
