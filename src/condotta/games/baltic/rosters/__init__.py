"""Croisades Baltes army lists."""
