"""Sends reminders, and expires each deadline once."""

import logging
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from typing import Final

from django.db.models import Q, QuerySet

from condotta.club.announcements.timing import DeadlinePassed, DefaultsApplied
from condotta.club.deadlines.groups import DeadlineKey, is_same_turn, questions_by_deadline
from condotta.club.deadlines.tracking import update_deadlines
from condotta.club.models import Game
from condotta.club.models.notices import Dispatch
from condotta.club.models.timing import Deadline, Timetable
from condotta.club.notices import outbox
from condotta.club.play.answering import default_for
from condotta.club.play.changes import Change, changing, ping
from condotta.club.runtime.locks import writing
from condotta.kernel.engine.questions import Question
from condotta.kernel.values import ORGANISER, Seat

BY_THE_CLOCK: Final = "clock:deadline"
"""An entry's `by`. No role's name has a colon."""
WATCH_EVERY: Final = timedelta(minutes=1)
OUTAGE: Final = timedelta(minutes=5)
"""A restart takes less. After a longer silence the server was down."""
LAST_DAY: Final = timedelta(days=1)

logger = logging.getLogger(__name__)


def expire_due(now: datetime) -> None:
    """Acts, once, on every deadline that has passed. Any number of processes may call it."""
    untracked = Game.objects.filter(head__isnull=False, over=False, timetable=None)
    _for_each(untracked.values_list("id", flat=True), _start_tracking, now)
    watched = Timetable.objects.filter(automatic=True, game__over=False)
    stale = watched.filter(Q(watched=None) | Q(watched__lte=now - WATCH_EVERY))
    _for_each(stale.values_list("game_id", flat=True), _watch, now)
    _for_each(_running().filter(due__lte=now).values_list("game_id", flat=True), _expire, now)
    _for_each(_running().filter(reminder__lte=now).values_list("game_id", flat=True), _remind, now)


def _for_each(games: Iterable[str], work: Callable[[str, datetime], None], now: datetime) -> None:
    for game_id in set(games):
        try:
            work(game_id, now)
        except Exception:
            logger.exception("The deadlines of game %s could not be kept.", game_id)


def _running() -> QuerySet[Deadline]:
    return Deadline.objects.filter(state=Deadline.State.RUNNING, game__timetable__paused=None)


def _start_tracking(game_id: str, now: datetime) -> None:
    """For a game that has no timetable yet. One that cannot be opened is tried only once."""
    with writing(game_id):
        Timetable.objects.get_or_create(game_id=game_id)
    with changing(game_id) as change:
        update_deadlines(change, now)
        if change.game.deadlines.exclude(due=None).exists():
            ping(game_id, change.game.roles.values_list("name", flat=True))


def _watch(game_id: str, now: datetime) -> None:
    with writing(game_id):
        timetable = Timetable.objects.filter(game_id=game_id)
        if not timetable.filter(watched__gt=now - OUTAGE).exists():
            _running().filter(game_id=game_id, due__lt=now + LAST_DAY).update(interrupted=True)
        timetable.update(watched=now)


def _remind(game_id: str, now: datetime) -> None:
    with writing(game_id):
        due = _running().filter(game_id=game_id, reminder__lte=now)
        seats = list(due.values_list("seat", flat=True))
        due.update(reminder=None)
        outbox.enqueue(Game.objects.get(id=game_id), seats, Dispatch.Kind.REMINDER, now)


def _expire(game_id: str, now: datetime) -> None:
    """If giving the defaults fails, the organiser is asked, and it is not tried again."""
    passed = _running().filter(game_id=game_id, due__lte=now)
    try:
        with changing(game_id) as change:
            timetable = update_deadlines(change, now)
            if late := list(passed.all()):
                passed.update(state=Deadline.State.EXPIRED, reminder=None)
                _resolve(change, timetable, late, now)
    except Exception:
        with writing(game_id):
            passed.update(state=Deadline.State.EXPIRED, reminder=None)
            ping(game_id, (ORGANISER,))
        raise


def _resolve(change: Change, timetable: Timetable, late: list[Deadline], now: datetime) -> None:
    change.announce(DeadlinePassed(tuple(dict.fromkeys(each.seat for each in late))))
    if timetable.automatic and timetable.watched and now - timetable.watched < OUTAGE:
        defaultable = [
            DeadlineKey(each.seat) for each in late if not (each.fixture or each.interrupted)
        ]
        owed = questions_by_deadline(change.play)
        if seats := tuple(each.seat for each in defaultable if _next_to_default([each], owed)):
            change.announce(DefaultsApplied(seats))
            give_defaults(change, seats, BY_THE_CLOCK)
    if change.game.deadlines.filter(state=Deadline.State.EXPIRED).exists():
        outbox.enqueue(change.game, (ORGANISER,), Dispatch.Kind.EXPIRY, now)


def give_defaults(change: Change, seats: Iterable[Seat], by: str) -> None:
    """For the rest of the turn that each seat has now, and never for a later one.

    Optional questions, such as a forfeit, are left alone, and so is all that needs a table.
    """
    late, owed = [DeadlineKey(seat) for seat in seats], questions_by_deadline(change.play)
    while question := _next_to_default(late, owed):
        before = change.play
        default_for(change, question, by)
        owed = questions_by_deadline(change.play)
        going_on = [e for e in late if e in owed and is_same_turn(before, change.play, owed[e])]
        done = [each.seat for each in late if each not in going_on]
        change.game.deadlines.filter(seat__in=done, fixture="").delete()
        late = going_on


def _next_to_default(
    late: list[DeadlineKey], owed: Mapping[DeadlineKey, list[Question]]
) -> Question | None:
    return next((q for each in late for q in owed.get(each, ()) if not q.step.for_people), None)
