"""A deadline starts when a seat is first awaited, and goes when it no longer is."""

from datetime import datetime, timedelta
from typing import Any, Final

from django.dispatch import receiver
from django.utils import timezone

from condotta.club.deadlines.due_times import by_the_rule, fall_due, put_off
from condotta.club.deadlines.groups import Owed, is_same_turn, owing
from condotta.club.deadlines.restoring import AT_THE_PAGE, Past
from condotta.club.models import Role
from condotta.club.models.notices import Dispatch
from condotta.club.models.timing import Deadline, Timetable
from condotta.club.notices import outbox
from condotta.club.play.ledger import Ledger, ledger_closing
from condotta.club.runtime import queries
from condotta.kernel.engine.questions import Question

AFTER_A_CORRECTION: Final = timedelta(days=1)


def keep(ledger: Ledger, now: datetime) -> Timetable:
    """Brings the deadlines into step with the game."""
    game, before, play = ledger.game, ledger.before, ledger.play
    [timetable] = queries.of_game(Timetable, game.id) or [Timetable.objects.create(game=game)]
    bots = {role.name for role in queries.of_game(Role, game.id) if role.bot}
    stored = {Owed(each.seat, each.fixture): each for each in queries.of_game(Deadline, game.id)}
    owed = {each: asked for each, asked in owing(play).items() if each.seat not in bots}
    past = Past(ledger, timetable, now)
    kept = {each for each in stored if each in owed and _goes_on(ledger, past, each, owed[each])}
    gone = {each: deadline for each, deadline in stored.items() if each not in kept}
    queries.change("DELETE FROM club_deadline WHERE id IN", among=[d.id for d in gone.values()])
    battles = {each.fixture: deadline for each, deadline in stored.items() if each.fixture}
    fresh = []
    for each in (each for each in owed if each not in kept):
        deadline = Deadline(game=game, seat=each.seat, fixture=each.fixture, since=now)
        if battle := battles.get(each.fixture):
            _share(battle, deadline)
        else:
            fall_due(deadline, by_the_rule(ledger, timetable, deadline, now), now)
            past.carry_on(deadline, owed[each])
        if each.fixture:
            battles[each.fixture] = deadline
        fresh.append(deadline)
    past.remember(gone, owed)
    if fresh:
        Deadline.objects.bulk_create(fresh)
        outbox.post(game, (each.seat for each in fresh), Dispatch.Kind.MOVE, now + AT_THE_PAGE)
    if past.is_correction and before.view(None) != play.view(None):
        _give_time_to_look(ledger, timetable, now)
    return timetable


def _goes_on(ledger: Ledger, past: Past, owed: Owed, asked: list[Question]) -> bool:
    if owed.fixture:
        return True
    if past.undone is None or past.undone.seat != owed.seat:
        return is_same_turn(ledger.before, ledger.play, asked)
    # A player's undo never starts him a new one: he keeps this, or has an earlier one back.
    earlier = {question.id for question in ledger.before.questions(owed.seat)}
    return any(each.id in earlier for each in asked) or past.answered_under(owed) is None


def _share(battle: Deadline, deadline: Deadline) -> None:
    """A battle keeps one date, however often its report passes between the sides."""
    deadline.since, deadline.due, deadline.state = battle.since, battle.due, battle.state
    deadline.reminder = battle.reminder


def _give_time_to_look(ledger: Ledger, timetable: Timetable, now: datetime) -> None:
    """The organiser has changed what the players last saw, so nothing may fall due at once."""
    soonest = now + AFTER_A_CORRECTION
    for deadline in ledger.game.deadlines.exclude(since=now):
        if deadline.due is not None and deadline.due < soonest:
            fall_due(deadline, put_off(ledger.game, timetable, deadline.due, soonest), now)
            deadline.save()


@receiver(ledger_closing)
def _keep(ledger: Ledger, **signal: Any) -> None:
    keep(ledger, timezone.now())
