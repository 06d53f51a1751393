"""Hexes, terrain, facing, line of sight and where a piece can go."""
