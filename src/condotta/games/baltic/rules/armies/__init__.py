"""Troop types, army lists, losses and victory."""
