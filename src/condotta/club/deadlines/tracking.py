"""A deadline starts when a seat is first awaited, and goes when it no longer is."""

from datetime import datetime, timedelta
from typing import Any, Final

from django.dispatch import receiver
from django.utils import timezone

from condotta.club.deadlines.due_times import due_by_rule, postponed, restart
from condotta.club.deadlines.groups import DeadlineKey, is_same_turn, questions_by_deadline
from condotta.club.deadlines.restoring import RECENTLY_ACTIVE, PastDeadlines
from condotta.club.models import Role
from condotta.club.models.notices import Dispatch
from condotta.club.models.timing import Deadline, Timetable
from condotta.club.notices import outbox
from condotta.club.play.changes import Change, change_finishing
from condotta.club.runtime import queries
from condotta.kernel.engine.questions import Question

AFTER_A_CORRECTION: Final = timedelta(days=1)


def update_deadlines(change: Change, now: datetime) -> Timetable:
    """Starts and ends deadlines to match the game's open questions."""
    game, before, play = change.game, change.before, change.play
    [timetable] = queries.of_game(Timetable, game.id) or [Timetable.objects.create(game=game)]
    bots = {role.name for role in queries.of_game(Role, game.id) if role.bot}
    stored = {
        DeadlineKey(each.seat, each.fixture): each for each in queries.of_game(Deadline, game.id)
    }
    owed = {
        each: asked for each, asked in questions_by_deadline(play).items() if each.seat not in bots
    }
    past = PastDeadlines(change, timetable, now)
    kept = {each for each in stored if each in owed and _continues(change, past, each, owed[each])}
    gone = {each: deadline for each, deadline in stored.items() if each not in kept}
    queries.execute("DELETE FROM club_deadline WHERE id IN", among=[d.id for d in gone.values()])
    battles = {each.fixture: deadline for each, deadline in stored.items() if each.fixture}
    fresh = []
    for each in (each for each in owed if each not in kept):
        deadline = Deadline(game=game, seat=each.seat, fixture=each.fixture, since=now)
        if battle := battles.get(each.fixture):
            _share(battle, deadline)
        else:
            restart(deadline, due_by_rule(change, timetable, deadline, now), now)
            past.carry_on(deadline, owed[each])
        if each.fixture:
            battles[each.fixture] = deadline
        fresh.append(deadline)
    past.remember(gone, owed)
    if fresh:
        Deadline.objects.bulk_create(fresh)
        outbox.enqueue(
            game, (each.seat for each in fresh), Dispatch.Kind.MOVE, now + RECENTLY_ACTIVE
        )
    if past.is_correction and before.view(None) != play.view(None):
        _postpone_after_correction(change, timetable, now)
    return timetable


def _continues(
    change: Change, past: PastDeadlines, owed: DeadlineKey, asked: list[Question]
) -> bool:
    if owed.fixture:
        return True
    if past.undone is None or past.undone.seat != owed.seat:
        return is_same_turn(change.before, change.play, asked)
    # A player's undo never starts him a new one: he keeps this, or has an earlier one back.
    earlier = {question.id for question in change.before.questions(owed.seat)}
    return any(each.id in earlier for each in asked) or past.answered_under(owed) is None


def _share(battle: Deadline, deadline: Deadline) -> None:
    """A battle keeps one date, however often its report passes between the sides."""
    deadline.since, deadline.due, deadline.state = battle.since, battle.due, battle.state
    deadline.reminder = battle.reminder


def _postpone_after_correction(change: Change, timetable: Timetable, now: datetime) -> None:
    """The organiser has changed what the players last saw, so nothing may fall due at once."""
    soonest = now + AFTER_A_CORRECTION
    for deadline in change.game.deadlines.exclude(since=now):
        if deadline.due is not None and deadline.due < soonest:
            restart(deadline, postponed(change.game, timetable, deadline.due, soonest), now)
            deadline.save()


@receiver(change_finishing)
def _update_on_change(change: Change, **signal: Any) -> None:
    update_deadlines(change, timezone.now())
