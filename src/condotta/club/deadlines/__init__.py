"""Deadlines, in the game's own time zone. They follow from public facts alone."""

from condotta.club.deadlines.expiry import expire_due
from condotta.club.deadlines.reading import due

__all__ = ["due", "expire_due"]
