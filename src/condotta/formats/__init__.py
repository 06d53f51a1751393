"""Readers of files: bytes in, typed values out."""
