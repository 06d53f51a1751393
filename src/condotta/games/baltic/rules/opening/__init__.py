"""Terrain, fortifications and deployment."""
