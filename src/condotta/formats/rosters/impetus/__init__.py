"""Impetus army lists."""
