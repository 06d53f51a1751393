"""What has happened from a reader's last answer on: its dice, above all."""

import datetime as dt
from collections.abc import Sequence
from typing import Final

from condotta.club import orders, queries
from condotta.club.announcements.corrections import Amended, AskedAgain, Rewound, RulingStruck
from condotta.club.models import Entry, Role
from condotta.kernel.edits import Edit
from condotta.web.journal import Item

CORRECTIONS: Final = (Rewound, Amended, AskedAgain, RulingStruck, Edit)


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
    return next((item for item in reversed(news) if isinstance(item.event, CORRECTIONS)), None)


def _last_answer(role: Role, recent: Sequence[Item]) -> tuple[int, dt.datetime]:
    """Its entry's id, and its time: an announcement, such as of a correction, has no entry."""
    # By time, since a correction applies old answers again under new ids.
    where = """game_id = %s AND status = 'live' AND id >= %s AND seat = %s AND "by" <> %s
        ORDER BY created DESC, id DESC LIMIT 1"""
    oldest = min(filter(None, (item.line.entry_id for item in recent)), default=0)
    values = role.game_id, oldest, role.name, orders.BY_ORDER
    last = queries.select(Entry, where, *values, without="snapshot")
    return (last[0].id, last[0].created) if last else (0, role.game.created)
