"""Cached template fragments, and files as responses."""
