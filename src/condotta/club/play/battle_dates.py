"""The table battles now pending, and the dates agreed for them."""

from datetime import datetime
from typing import Final, NamedTuple

from django.utils import timezone

from condotta.club.announcements.timing import BattleDated
from condotta.club.deadlines.time_zones import zone_of
from condotta.club.errors import Declined
from condotta.club.models import Game, Play, Role
from condotta.club.play.changes import changing
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import Words, say

IN_THE_PAST: Final = say("That time has already passed.")


class DatedBattle(NamedTuple):
    key: str
    """The same for as long as the battle is pending, and again after a rewind."""
    title: Words
    sides: tuple[Seat, ...]
    date: datetime | None
    """On the campaign's clock."""
    begun: bool

    def concerns(self, role: str) -> bool:
        return role == ORGANISER or role in self.sides


def dated_battles(game: Game, play: Play) -> list[DatedBattle]:
    """From public facts alone, so any reader may be shown them."""
    if not (battles := play.table_battles()):
        return []
    agreed = game.battle_dates.filter(fixture__in=[each.key for each in battles])
    dates = {each.fixture: each.date.astimezone(zone_of(game)) for each in agreed}
    return [
        DatedBattle(each.key, each.title, each.sides, dates.get(each.key), each.begun)
        for each in battles
    ]


def set_date(role: Role, key: str, date: datetime | None) -> None:
    """Enters, changes or, with no date, withdraws the date of a battle."""
    with changing(role.game_id) as change:
        game = change.game
        battle = next((each for each in dated_battles(game, change.play) if each.key == key), None)
        if battle is None:
            raise Declined(say("That battle is no longer waiting to be fought."))
        if not battle.concerns(role.name):
            raise Declined(say("Only its sides and the organiser can set a battle's date."))
        stored = game.battle_dates.filter(fixture=key)
        if date == stored.values_list("date", flat=True).first():
            return
        if date is not None and date < timezone.now():
            raise Declined(IN_THE_PAST)
        stored.delete()
        if date is not None:
            game.battle_dates.create(fixture=key, date=date)
        local = date.astimezone(zone_of(game)) if date else None
        change.announce(BattleDated(role.name, battle.sides, local))
