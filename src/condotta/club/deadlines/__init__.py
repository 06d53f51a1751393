"""Deadlines, in the game's own time zone. They follow from public facts alone."""

from condotta.club.deadlines.expiry import expire_due

__all__ = ["expire_due"]
