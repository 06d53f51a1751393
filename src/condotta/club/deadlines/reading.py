"""The deadlines of a game, as pages, feeds and notices give them."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from condotta.club.models import Game
from condotta.club.models.timing import Deadline, Timetable
from condotta.club.runtime import queries
from condotta.kernel.values import ORGANISER, Seat


class DeadlineBatch(NamedTuple):
    """Deadlines that are shown as one line, and that the organiser handles together."""

    fixture: str
    due: datetime | None
    members: list[Deadline]

    @property
    def name(self) -> str:
        """It changes when the batch is moved, so a form sent twice acts once."""
        return f"{self.fixture}@{int(self.due.timestamp()) if self.due else ''}"

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(each.seat for each in self.members)

    @property
    def is_expired(self) -> bool:
        return any(each.state == Deadline.State.EXPIRED for each in self.members)

    @property
    def is_overdue(self) -> bool:
        return any(each.state != Deadline.State.RUNNING for each in self.members)

    @property
    def was_interrupted(self) -> bool:
        return any(each.interrupted for each in self.members)


def timetable_of(game: Game) -> Timetable:
    return next(iter(queries.of_game(Timetable, game.id)), None) or Timetable(game_id=game.id)


def batches(deadlines: Iterable[Deadline]) -> list[DeadlineBatch]:
    """The soonest first. Nobody sets the organiser a deadline."""
    found: dict[tuple[str, datetime | None], DeadlineBatch] = {}
    for each in deadlines:
        if each.seat != ORGANISER:
            batch = found.setdefault(
                (each.fixture, each.due), DeadlineBatch(each.fixture, each.due, [])
            )
            batch.members.append(each)
    return sorted(found.values(), key=lambda batch: (batch.due is None, batch.due, batch.fixture))
