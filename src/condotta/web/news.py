"""What has happened from a reader's last answer on: its dice, above all."""

import datetime as dt
from collections.abc import Sequence
from typing import Final

from condotta.club import log, orders, queries
from condotta.club.announcements.corrections import Amended, AskedAgain, Rewound, RulingStruck
from condotta.club.mending.points import live
from condotta.club.models import Entry, Line, Role
from condotta.kernel.edits import Edit
from condotta.kernel.ruleset import find_ruleset
from condotta.web.journal import Item

GOING_BACK: Final = (Rewound, Amended, AskedAgain, RulingStruck)


def news_for(role: Role, recent: Sequence[Item]) -> list[Item]:
    since, when = _last_answer(role, recent)
    return [
        item
        for item in recent
        if not item.line.void
        if (item.line.entry_id or 0) >= since
        or (item.line.entry_id is None and item.line.created >= when)
    ]


def last_correction(news: Sequence[Item]) -> Item | None:
    corrections = (*GOING_BACK, Edit)
    return next((item for item in reversed(news) if isinstance(item.event, corrections)), None)


def missed_correction(role: Role) -> Line | None:
    """The last one, if it came after his last answer. This searches the whole log."""
    game = role.game
    if (line := log.latest(game, *GOING_BACK, *find_ruleset(game.ruleset).edits)) is None:
        return None
    answers = live(game).filter(seat=role.name).exclude(by=orders.BY_ORDER)
    return None if answers.filter(created__gt=line.created).exists() else line


def _last_answer(role: Role, recent: Sequence[Item]) -> tuple[int, dt.datetime]:
    """Its entry's id, and its time: an announcement, such as of a correction, has no entry."""
    # By time, since a correction applies old answers again under new ids.
    where = """game_id = %s AND status = 'live' AND id >= %s AND seat = %s AND "by" <> %s
        ORDER BY created DESC, id DESC LIMIT 1"""
    oldest = min(filter(None, (item.line.entry_id for item in recent)), default=0)
    values = role.game_id, oldest, role.name, orders.BY_ORDER
    last = queries.select(Entry, where, *values, without="snapshot")
    return (last[0].id, last[0].created) if last else (0, role.game.created)
