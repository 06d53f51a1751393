"""Marches, passage, storms and supply."""
