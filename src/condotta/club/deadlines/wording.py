"""The deadlines in words, the same on a page, in the bulletin and in a notice."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from condotta.club.deadlines.reading import timetable_of
from condotta.club.deadlines.time_zones import moment_in_words, zone_of
from condotta.club.models import Game, Play
from condotta.club.models.timing import Deadline
from condotta.club.runtime import queries
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import Phrase, Words, listed, say


class DueDate(NamedTuple):
    due: datetime
    words: Phrase


def due_dates(game: Game, play: Play, role: str) -> list[DueDate]:
    """The role's own, or else the others'. The soonest first, and none while paused.

    Unless one date holds for all that is awaited, each says whose it is, or what it is for.
    """
    everybodys = queries.of_game(Deadline, game.id)
    own = [each for each in everybodys if each.seat == role != ORGANISER]
    by_date: dict[datetime, list[Deadline]] = {}
    for each in own or everybodys:
        if each.due is not None:
            by_date.setdefault(each.due, []).append(each)
    if not by_date or timetable_of(game).paused is not None:
        return []
    dates = []
    for due, deadlines in sorted(by_date.items()):
        if own:
            who = None if deadlines == own else _what_for(play, deadlines)
        else:
            seats = [seat for seat in play.seats if any(each.seat == seat for each in deadlines)]
            is_general = len(by_date) == 1 and {*seats} == {*play.waiting_for()}
            who = None if is_general else listed(play.setup.seat_names[seat] for seat in seats)
        dates.append(DueDate(due, due_in_words(game, due, who)))
    return dates


def due_in_words(game: Game, due: datetime, who: Words | None = None) -> Phrase:
    date, is_past = moment_in_words(due.astimezone(zone_of(game))), due <= timezone.now()
    if who is None:
        return (say("Overdue since {date}") if is_past else say("Due by {date}")).about(date=date)
    phrase = say("{who}: overdue since {date}") if is_past else say("{who}: due by {date}")
    return phrase.about(who=who, date=date)


def _what_for(play: Play, deadlines: list[Deadline]) -> Words:
    battles = {each.key: each.title for each in play.table_battles()}
    return listed(battles.get(each.fixture, say("Your answer")) for each in deadlines)
