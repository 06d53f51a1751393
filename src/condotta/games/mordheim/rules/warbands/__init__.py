"""Warband lists, rosters and recruiting."""
