"""A deadline starts when a seat is first awaited, and goes when it no longer is."""

from datetime import datetime, timedelta
from typing import Any, Final

from django.dispatch import receiver
from django.utils import timezone

from condotta.club import outbox, queries
from condotta.club.deadlines.owing import Owed, is_same_turn, owing
from condotta.club.deadlines.setting import by_the_rule, fall_due, put_off
from condotta.club.ledger import Ledger, ledger_closing
from condotta.club.models import Role
from condotta.club.models.notices import Dispatch
from condotta.club.models.timing import Deadline, Timetable

AFTER_A_CORRECTION: Final = timedelta(days=1)
AT_THE_PAGE: Final = timedelta(minutes=5)
"""Whoever answers within this time is looking at the game, and needs no notice."""


def keep(ledger: Ledger, now: datetime) -> Timetable:
    """Brings the deadlines into step with the game."""
    game, before, play = ledger.game, ledger.before, ledger.play
    [timetable] = queries.of_game(Timetable, game.id) or [Timetable.objects.create(game=game)]
    bots = {role.name for role in queries.of_game(Role, game.id) if role.bot}
    stored = {Owed(each.seat, each.fixture): each for each in queries.of_game(Deadline, game.id)}
    owed = {each: asked for each, asked in owing(play).items() if each.seat not in bots}
    kept = {
        each: deadline
        for each, deadline in stored.items()
        if each in owed and (each.fixture or is_same_turn(before, play, owed[each]))
    }
    gone = [deadline.id for each, deadline in stored.items() if each not in kept]
    queries.change("DELETE FROM club_deadline WHERE id IN", among=gone)
    battles = {each.fixture: deadline for each, deadline in stored.items() if each.fixture}
    fresh = [
        _start(ledger, timetable, each, battles.get(each.fixture), now)
        for each in owed
        if each not in kept
    ]
    if fresh:
        Deadline.objects.bulk_create(fresh)
        outbox.post(game, (each.seat for each in fresh), Dispatch.Kind.MOVE, now + AT_THE_PAGE)
    if ledger.corrected and before.view(None) != play.view(None):
        _give_time_to_look(ledger, timetable, now)
    return timetable


def _start(
    ledger: Ledger, timetable: Timetable, owed: Owed, battle: Deadline | None, now: datetime
) -> Deadline:
    """A battle keeps one date, however often its report passes between the sides."""
    deadline = Deadline(game=ledger.game, seat=owed.seat, fixture=owed.fixture, since=now)
    if battle is None:
        fall_due(deadline, by_the_rule(ledger, timetable, deadline, now), now)
    else:
        deadline.since, deadline.due, deadline.state = battle.since, battle.due, battle.state
        deadline.reminder = battle.reminder
    return deadline


def _give_time_to_look(ledger: Ledger, timetable: Timetable, now: datetime) -> None:
    """The game is not as the players last saw it, so nothing may fall due at once."""
    soonest = now + AFTER_A_CORRECTION
    for deadline in ledger.game.deadlines.exclude(since=now):
        if deadline.due is not None and deadline.due < soonest:
            fall_due(deadline, put_off(ledger.game, timetable, deadline.due, soonest), now)
            deadline.save()


@receiver(ledger_closing)
def _keep(ledger: Ledger, **signal: Any) -> None:
    keep(ledger, timezone.now())
