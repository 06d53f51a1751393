"""Shooting and melee, and the retreats and advances that follow."""
