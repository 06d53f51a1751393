"""The organiser's actions on deadlines. All but a nudge are announced, and none acts twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from typing import Final, NamedTuple

from django.utils import timezone

from condotta.club.announcements import timing as announcements
from condotta.club.deadlines.due_times import days_later, due_by_rule, postponed, restart
from condotta.club.deadlines.expiry import give_defaults
from condotta.club.deadlines.reading import DeadlineBatch, batches
from condotta.club.deadlines.time_zones import zone_of
from condotta.club.deadlines.tracking import update_deadlines
from condotta.club.errors import Declined
from condotta.club.models import Game
from condotta.club.models.notices import Dispatch
from condotta.club.models.timing import BaseDeadline, Deadline, PastDeadline, Timetable
from condotta.club.notices import outbox
from condotta.club.play.battle_dates import IN_THE_PAST
from condotta.club.play.changes import Change, changing, ping
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import say

BETWEEN_NUDGES: Final = timedelta(hours=1)
DEALT_WITH: Final = say("That deadline has changed, or has been dealt with already.")


class DeadlineRule(NamedTuple):
    rule: str
    answer_days: int
    battle_days: int
    hour: time


@contextmanager
def _timing(game: Game) -> Iterator[tuple[Change, Timetable, datetime]]:
    with changing(game.id) as change:
        now = timezone.now()
        yield change, update_deadlines(change, now), now


def set_rule(game: Game, rule: DeadlineRule, *, automatic: bool, time_zone: str) -> None:
    """A new rule or zone starts the present deadlines again, from now."""
    with _timing(game) as (change, timetable, now):
        old = DeadlineRule(
            timetable.rule, timetable.answer_days, timetable.battle_days, timetable.hour
        )
        by_days = rule.rule == Timetable.Rule.DAYS
        ruled = rule != old if by_days else rule.rule != old.rule
        if moved := time_zone != change.game.time_zone:
            change.game.time_zone = time_zone
            change.announce(announcements.ZoneChanged(time_zone))
        if ruled:
            change.announce(announcements.DeadlineRuleSet(*rule))
            timetable.term, timetable.term_due = "", None
        if automatic != timetable.automatic:
            change.announce(announcements.ExpiryRuleSet(automatic))
            timetable.automatic, timetable.watched = automatic, now
        timetable.rule, timetable.answer_days, timetable.battle_days, timetable.hour = rule
        timetable.save()
        if not (ruled or (moved and by_days)):
            return
        timetable.past.all().delete()
        for deadline in change.game.deadlines.all():
            deadline.since = now
            restart(deadline, due_by_rule(change, timetable, deadline, now), now)
            deadline.save()


def move(game: Game, name: str, due: datetime) -> None:
    with _timing(game) as (change, timetable, now):
        _move(change, timetable, _batch(change, name), due, now)


def extend(game: Game, name: str, days: int) -> None:
    """From the day on which it falls due; or from today, if that has gone by."""
    with _timing(game) as (change, timetable, now):
        batch = _batch(change, name)
        if batch.due is None:
            raise Declined(DEALT_WITH)
        zone = zone_of(change.game)
        gone_by = max(0, (now.astimezone(zone).date() - batch.due.astimezone(zone).date()).days)
        due = days_later(change.game, timetable, batch.due, gone_by + days)
        _move(change, timetable, batch, due, now)


def _move(
    change: Change, timetable: Timetable, batch: DeadlineBatch, due: datetime, now: datetime
) -> None:
    if due <= now:
        raise Declined(IN_THE_PAST)
    if due == batch.due:
        return
    for deadline in batch.members:
        deadline.since = now if timetable.paused else deadline.since
        restart(deadline, due, now)
        deadline.save()
    if batch.due is not None and batch.due == timetable.term_due:
        # What is yet to be asked in the term goes with the last of its deadlines.
        others = change.game.deadlines.filter(due=batch.due).exists()
        timetable.term_due = batch.due if others else due
        timetable.save()
    change.announce(announcements.DeadlineMoved(batch.seats, due.astimezone(zone_of(change.game))))


def apply_defaults(game: Game, name: str) -> None:
    with _timing(game) as (change, _, _):
        batch = _batch(change, name)
        if batch.fixture:
            raise Declined(say("A table battle is settled by its sides, or by the organiser."))
        if not batch.is_overdue:
            raise Declined(DEALT_WITH)
        before = change.play
        give_defaults(change, batch.seats, ORGANISER)
        if change.play is before:
            raise Declined(say("Only somebody at the table can answer that."))


def leave_overdue(game: Game, name: str) -> None:
    """It stays overdue, and the organiser is asked no more."""
    with _timing(game) as (change, _, _):
        members = [each.id for each in _batch(change, name).members]
        expired = Deadline.objects.filter(id__in=members, state=Deadline.State.EXPIRED)
        if expired.update(state=Deadline.State.LEFT):
            ping(game.id, (ORGANISER,))


def _batch(change: Change, name: str) -> DeadlineBatch:
    for batch in batches(change.game.deadlines.all()):
        if batch.name == name:
            return batch
    raise Declined(DEALT_WITH)


def pause(game: Game) -> None:
    with _timing(game) as (change, timetable, now):
        if timetable.paused is None:
            timetable.paused = now
            timetable.save()
            change.announce(announcements.DeadlinesPaused())


def resume(game: Game) -> None:
    """Each deadline is extended by the time paused, rounded up to whole days."""
    with _timing(game) as (change, timetable, now):
        if (paused := timetable.paused) is None:
            return
        running = change.game.deadlines.filter(state=Deadline.State.RUNNING)
        met = timetable.past.filter(cause=PastDeadline.Cause.PLAY, due__gt=paused)
        deadlines: list[BaseDeadline] = [*running, *met]
        for deadline in deadlines:
            if (due := deadline.due) is not None:
                lost = now - max(paused, deadline.since)
                restart(deadline, postponed(change.game, timetable, due, due + lost), now)
                deadline.save()
        if (end := timetable.term_due) is not None:
            timetable.term_due = postponed(change.game, timetable, end, end + (now - paused))
        timetable.paused = None
        timetable.save()
        change.announce(announcements.DeadlinesResumed())


def was_just_nudged(deadline: Deadline, now: datetime) -> bool:
    return deadline.nudged is not None and now - deadline.nudged < BETWEEN_NUDGES


def nudge(game: Game, seat: Seat) -> None:
    """Between the organiser and one player, so it is not in the log."""
    with _timing(game) as (change, _, now):
        owed = change.game.deadlines.filter(seat=seat).exclude(seat=ORGANISER)
        if not owed:
            raise Declined(say("That player has nothing to answer now."))
        if not any(was_just_nudged(each, now) for each in owed):
            owed.update(nudged=now)
            outbox.enqueue(change.game, (seat,), Dispatch.Kind.NUDGE, now)
            ping(game.id, (seat, ORGANISER))
