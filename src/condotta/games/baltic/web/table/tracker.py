"""Each army as counters to tap, under its losses and its threshold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from condotta.games.baltic.rules.armies.troops import Unit
from condotta.games.baltic.rules.setup import BattleSetup, PieceId, SideId
from condotta.games.baltic.rules.tabletop.tracking import StatusMark
from condotta.games.baltic.rules.view import BattleView, SideView
from condotta.games.baltic.rules.words import in_units
from condotta.games.baltic.web.counters import ability_names
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words
from condotta.web.game.question_cards import Pick
from condotta.web.game.sides import Side


class Tile(NamedTuple):
    name: Words
    unit: Unit
    status: str
    mark: Pick | None
    """What a tap on it answers, if the reader may mark losses now."""

    @property
    def abilities(self) -> list[Phrase]:
        return ability_names(self.unit)


class CommanderTiles(NamedTuple):
    commander: Side
    tiles: list[Tile]
    flights: list[Pick]
    """Each takes one of his generals or war machines off the field."""


@dataclass
class TrackedArmy:
    id: SideId
    leader: Side
    view: SideView
    commands: list[CommanderTiles]
    attacks: bool
    active: bool

    @property
    def lost(self) -> str:
        return in_units(self.view.halves_lost)

    @property
    def gauge(self) -> list[int]:
        """How many halves are filled in each whole unit of the threshold."""
        lost = self.view.halves_lost
        return [max(0, min(2, lost - 2 * whole)) for whole in range(self.view.threshold)]


def armies(
    setup: BattleSetup, view: BattleView, sides: Mapping[Seat, Side], picks: Iterable[Pick]
) -> list[TrackedArmy]:
    marks: dict[PieceId, Pick] = {}
    flights: dict[PieceId, Pick] = {}
    for pick in picks:
        if isinstance(mark := pick.value, StatusMark):
            (flights if mark.status == "withdrawn" else marks)[mark.piece] = pick

    def command(seat: Seat) -> CommanderTiles:
        tiles = [
            Tile(setup.piece_names[key], piece.unit, piece.status, marks.get(key))
            for key, piece in view.pieces.items()
            if piece.owner == seat
        ]
        own = [pick for piece, pick in flights.items() if setup.owner[piece] == seat]
        return CommanderTiles(sides[seat], tiles, own)

    return [
        TrackedArmy(
            key,
            sides[key],
            side,
            list(map(command, side.muster.seats)),
            attacks=key == view.attacker,
            active=key == view.active,
        )
        for key, side in view.sides.items()
    ]
