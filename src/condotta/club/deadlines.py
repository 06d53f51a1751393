"""Deadlines, in the game's own time zone."""

from datetime import datetime

from condotta.club.models import Game


def due(game: Game, role: str) -> datetime | None:
    """By when the role must answer; or, if it owes nothing, by when the others must."""
    return None


def expire_due(now: datetime) -> None:
    """Acts, once, on every deadline that has passed."""
