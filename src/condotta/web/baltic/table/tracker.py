"""Each army as counters to tap, under its losses and its threshold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rulesets.baltic.setup import BattleSetup, PieceId, SideId
from condotta.rulesets.baltic.troops import Unit
from condotta.rulesets.baltic.view import BattleView, SideView
from condotta.rulesets.baltic.words import in_units
from condotta.web.cards import Pick
from condotta.web.screens import Side


class Counter(NamedTuple):
    name: Words
    unit: Unit
    status: str
    mark: Pick | None
    """What a tap on it answers, if the reader may mark losses now."""


class Contingent(NamedTuple):
    commander: Side
    counters: list[Counter]


@dataclass
class Army:
    id: SideId
    leader: Side
    view: SideView
    contingents: list[Contingent]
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
    setup: BattleSetup, view: BattleView, sides: Mapping[Seat, Side], marks: Mapping[PieceId, Pick]
) -> list[Army]:
    def contingent(seat: Seat) -> Contingent:
        counters = [
            Counter(setup.piece_names[key], piece.unit, piece.status, marks.get(key))
            for key, piece in view.pieces.items()
            if piece.owner == seat
        ]
        return Contingent(sides[seat], counters)

    return [
        Army(
            key,
            sides[key],
            side,
            list(map(contingent, side.muster.seats)),
            attacks=key == view.attacker,
            active=key == view.active,
        )
        for key, side in view.sides.items()
    ]


def last_turn_warning(view: BattleView) -> list[Phrase]:
    """When the battle will end, and how it would as the losses now stand."""
    if not view.ending:
        return []
    defender = next(side.name for key, side in view.sides.items() if key != view.attacker)
    when = say("This is the last turn.")
    if view.active == view.attacker:
        when = say("After this turn, {side} plays the last one.", side=defender)
    match [side.name for side in view.sides.values() if not side.broken]:
        case [victor]:
            return [when, say("As things stand, {side} wins.", side=victor)]
        case _:
            return [when, say("As things stand, it is a draw.")]
