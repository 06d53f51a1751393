"""Works out due times: by the game's rule, or some days later than before."""

from datetime import datetime, timedelta
from itertools import count
from typing import Final

from condotta.club.deadlines.time_zones import days_after, zone_of
from condotta.club.models import Game
from condotta.club.models.timing import BaseDeadline, Deadline, Timetable
from condotta.club.play.changes import Change
from condotta.kernel.hooks.time_limits import HoursToAnswer
from condotta.kernel.values import ORGANISER

MOST_SHORTENED: Final = timedelta(hours=12)
"""How much a deadline may be shortened so that it falls at the set hour."""
LATE_IN_A_TERM: Final = timedelta(hours=72)
"""The least time allowed for a question that is first asked as a term runs out."""
WARNING: Final = timedelta(days=1)


def restart(deadline: BaseDeadline, due: datetime | None, now: datetime) -> None:
    """Sets a new due time and reminder. It does not save them."""
    deadline.due, deadline.state, deadline.interrupted = due, Deadline.State.RUNNING, False
    deadline.reminder = due - min(WARNING, (due - now) / 2) if due else None


def due_by_rule(
    change: Change, timetable: Timetable, deadline: Deadline, now: datetime
) -> datetime | None:
    if deadline.seat == ORGANISER or timetable.rule == Timetable.Rule.NONE:
        return None
    if timetable.rule == Timetable.Rule.RULEBOOK:
        return _due_by_rulebook(change, timetable, deadline, now.replace(second=0, microsecond=0))
    days = timetable.battle_days if deadline.fixture else timetable.answer_days
    zone = zone_of(change.game)
    due = days_after(now, days, timetable.hour, zone)
    is_short = due - now < timedelta(days) - MOST_SHORTENED
    return days_after(now, days + 1, timetable.hour, zone) if is_short else due


def _due_by_rulebook(
    change: Change, timetable: Timetable, deadline: Deadline, now: datetime
) -> datetime | None:
    limits, position = change.play.ruleset.time_limits, change.play.position
    allowed = limits.allowed(position.state, deadline.seat) if limits else None
    if allowed is None:
        return None
    if isinstance(allowed, HoursToAnswer):
        # A rewind to before a term must not find the old one still open.
        _open_term(timetable, "", None)
        return now + timedelta(hours=allowed.hours)
    if (end := timetable.term_due) is None or timetable.term != position.chapter:
        zone = zone_of(change.game)
        end = days_after(now, allowed.days, now.astimezone(zone).time(), zone)
        _open_term(timetable, position.chapter, end)
    return max(end, now + LATE_IN_A_TERM)


def _open_term(timetable: Timetable, name: str, due: datetime | None) -> None:
    if (timetable.term, timetable.term_due) != (name, due):
        timetable.term, timetable.term_due = name, due
        timetable.save(update_fields=("term", "term_due"))


def days_later(game: Game, timetable: Timetable, due: datetime, days: int) -> datetime:
    """At the same hour. An hour that a clock change moved goes back to the rule's."""
    zone = zone_of(game)
    by_rule = days_after(due, 0, timetable.hour, zone) == due
    return days_after(due, days, timetable.hour if by_rule else due.astimezone(zone).time(), zone)


def postponed(game: Game, timetable: Timetable, due: datetime, until: datetime) -> datetime:
    """By as few whole days as reach `until`."""
    later = (days_later(game, timetable, due, days) for days in count(max(0, (until - due).days)))
    return next(moment for moment in later if moment >= until)
