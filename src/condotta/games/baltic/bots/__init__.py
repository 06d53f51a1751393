"""Opponents for the online board. They work on a battle rebuilt from their seat's view."""
