"""What has happened since a reader last answered, and how much of it happened to him."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from django.db.models import Q

from condotta.club.announcements.corrections import Amended, AskedAgain, Rewound, RulingCancelled
from condotta.club.models import EVERYBODY, Entry, Game, Line
from condotta.club.play import log
from condotta.club.runtime import queries
from condotta.kernel.edits import Edit
from condotta.kernel.events import Event, Gravity
from condotta.kernel.state import Setup
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase
from condotta.web.access.visitors import Visitor

CORRECTIONS: Final = (Rewound, Amended, AskedAgain, RulingCancelled, Edit)
MOST_HEADLINES: Final = 5


class NewsStart(NamedTuple):
    """A reader's own last answer. One by a bot, a deadline or a standing order is news."""

    entry: int
    created: dt.datetime

    def precedes(self, line: Line) -> bool:
        """By time too: an announcement has no entry, and a correction rewrites earlier ones."""
        if line.entry_id is None:
            return line.created >= self.created
        return line.entry_id >= self.entry or line.created > self.created

    def lines_since(self, visitor: Visitor) -> Iterable[Line]:
        later = Q(entry__gte=self.entry) | Q(created__gte=self.created)
        return filter(self.precedes, log.visible_to(visitor.role).filter(later, void=False))


def news_start(visitor: Visitor, recent: Sequence[Line]) -> NewsStart:
    role = visitor.role
    own = """game_id = %s AND status = 'live' AND seat = %s AND "by" IN (%s, %s)"""
    values = role.game_id, role.name, role.name, visitor.actor.name
    oldest = min(filter(None, (line.entry_id for line in recent)), default=0)
    # Recent ones by time, since a correction applies old answers again under new ids.
    for order in ("id >= %s ORDER BY created DESC, id DESC", "id < %s ORDER BY id DESC"):
        where = f"{own} AND {order} LIMIT 1"
        if found := queries.select(Entry, where, *values, oldest, without="snapshot"):
            return NewsStart(found[0].id, found[0].created)
    return NewsStart(0, role.game.created)


class Headline(NamedTuple):
    sentence: Phrase
    gravity: Gravity
    secret: bool

    @property
    def is_grave(self) -> bool:
        return self.gravity >= Gravity.GRAVE


@dataclass
class Headlines:
    """What a player should not have to search the log for."""

    gravest: Sequence[Headline] = ()
    more: int = 0
    correction: Phrase | None = None


def headlines_for(game: Game, setup: Setup, seat: Seat, lines: Iterable[Line]) -> Headlines:
    """The gravest first, and then in the order of events. Of too many alike, the latest."""
    headlines, correction = [], None
    for line in lines:
        event = log.read(game, line)
        if isinstance(event, CORRECTIONS):
            correction = event.sentence(setup)
        elif gravity := _gravity(event, line, seat, setup):
            secret = line.audience != EVERYBODY
            headlines.append(Headline(event.headline(seat, setup), gravity, secret))
    chosen = sorted(headlines, key=lambda each: each.gravity)[-MOST_HEADLINES:]
    chosen.sort(key=lambda each: -each.gravity)
    return Headlines(chosen, len(headlines) - len(chosen), correction)


def _gravity(event: Event[Any], line: Line, seat: Seat, setup: Setup) -> Gravity:
    """An announcement that only names a seat is routine, or has a notice of its own."""
    if event.heading or (line.entry_id is None and not event.concerns):
        return Gravity.NONE
    return event.gravity_for(seat, setup)
