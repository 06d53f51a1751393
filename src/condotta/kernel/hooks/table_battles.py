"""Battles that the players fight on a real table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from condotta.kernel.steps import Step
from condotta.kernel.values import Seat
from condotta.kernel.words import Words, say

if TYPE_CHECKING:
    from condotta.kernel.engine.game import Game

AT_THE_TABLE: Final = say("The battle at the table")


class TableBattle(NamedTuple):
    """Anybody may be shown it, so it holds public facts alone."""

    key: str
    """Stored with its date: the same while it is pending, and never used for another battle."""
    title: Words
    sides: tuple[Seat, ...]
    place: str = ""
    begun: bool = False
    settles: Callable[[Step[Any]], bool] = lambda step: step.for_people
    """Whether a side's question is answered at this table."""


def unnamed_battle(game: "Game[Any, Any]") -> list[TableBattle]:
    """One battle, between the seats that are asked what only people at a table can say."""
    asked = {q.seat for q in game.questions() if q.blocking and q.step.for_people}
    sides = tuple(seat for seat in game.seats if seat in asked)
    return [TableBattle(game.position.chapter, AT_THE_TABLE, sides)] if sides else []


def pending_battle_of(game: "Game[Any, Any]", step: Step[Any]) -> TableBattle | None:
    return next((battle for battle in game.table_battles() if battle.settles(step)), None)
