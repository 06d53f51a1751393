"""Notices by email and chat."""
