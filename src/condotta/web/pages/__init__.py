"""The views that answer a browser."""
