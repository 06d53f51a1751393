"""Moving the ordered pieces, one at a time, before any of them fights."""

from collections.abc import Sequence
from operator import itemgetter
from random import Random
from typing import Final

from msgspec.structs import replace

from condotta.games.baltic.rules import advice
from condotta.games.baltic.rules.board.hexes import DISTANCE, HEXES, POINTS, Hex
from condotta.games.baltic.rules.board.reach import (
    access,
    can_move,
    is_charge,
    pace,
    reach,
    steps_to,
)
from condotta.games.baltic.rules.board.terrain import IMPASSABLE, halts
from condotta.games.baltic.rules.combat.casualties import marsh_roll
from condotta.games.baltic.rules.combat.targets import NOT_ORDERED
from condotta.games.baltic.rules.command.events import Moved
from condotta.games.baltic.rules.records import DONE, Done
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle
from condotta.kernel.errors import Refusal
from condotta.kernel.steps import Act, Choice, Steps
from condotta.kernel.values import Value
from condotta.kernel.words import Phrase, Words, say

HAS_MOVED: Final = Refusal("movement", say("That piece can move no more this turn."))
OFF_THE_BOARD: Final = Refusal("movement", say("Nobody may march off the board."))
OCCUPIED: Final = Refusal("movement", say("That hex is taken."))
OUT_OF_REACH: Final = Refusal("movement", say("That is further than it can go."))
NO_CHARGE: Final = Refusal("troop-types", say("Warriors go so far only to charge an enemy."))
IN_MARSH: Final = Refusal("terrain-effects", say("A move out of a marsh is one hex at most."))
NO_WAY: Final = Refusal("movement", say("Troops or terrain stop it on the way."))


class Move(Value):
    piece: PieceId
    to: Hex


class MovePiece(Choice[Battle, Move | Done], tag="move_piece"):
    """Each commander moves his own pieces, or leaves them where they are."""

    clause = "movement"

    def movers(self, battle: Battle) -> list[PieceId]:
        owner, orders = battle.setup.owner, battle.orders.items()
        return [piece for piece, order in orders if order.may_move and owner[piece] == self.seat]

    def prompt(self, battle: Battle) -> Phrase:
        return say("Move your ordered pieces.")

    def options(self, battle: Battle) -> list[Move | Done]:
        """Those that gain most ground on the enemy come first."""
        enemies = battle.hexes_of(battle.setup.enemy[battle.setup.side_of[self.seat]])
        moves: list[tuple[int, Move]] = []
        for piece in self.movers(battle):
            start = battle.pieces[piece].at
            gap = DISTANCE[min(enemies, key=DISTANCE[start].__getitem__, default=start)]
            moves += [(gap[to] - gap[start], Move(piece, to)) for to in reach(battle, piece)]
        moves.sort(key=itemgetter(0))
        return [DONE, *[move for _, move in moves]]

    def forced(self, battle: Battle) -> Done | None:
        return None if any(can_move(battle, piece) for piece in self.movers(battle)) else DONE

    def sample(self, options: Sequence[Move | Done], rng: Random) -> Move | Done:
        if rng.random() < 0.15:
            return DONE
        return options[1 + int((len(options) - 1) * rng.random() ** 6)]

    def label(self, battle: Battle, move: Move | Done) -> Words:
        if move == DONE:
            return say("No more moves")
        return say("{piece} to {hex}", piece=battle.setup.piece_names[move.piece], hex=move.to)

    def why_not(self, battle: Battle, move: Move | Done) -> Refusal | None:
        if move == DONE or move.piece not in battle.ordered(self.seat):
            return NOT_ORDERED
        return _obstacle(battle, move.piece, move.to) if move.to in POINTS else OFF_THE_BOARD

    def obstacles(self, battle: Battle) -> dict[Hex, Refusal]:
        """For each hex that nobody can reach, what stops the nearest piece."""
        starts = {battle.pieces[piece].at: piece for piece in self.movers(battle)}
        lit = {*starts, *(to for piece in self.movers(battle) for to in reach(battle, piece))}
        return {
            at: _obstacle(battle, starts[min(starts, key=DISTANCE[at].__getitem__)], at)
            for at in HEXES
            if at not in lit
        }

    def advice(self, battle: Battle, move: Move | Done) -> list[Phrase]:
        return [] if move == DONE else advice.on_moving(battle, move.piece, move.to)

    def then(self, battle: Battle, move: Move | Done) -> Steps:
        if move == DONE:
            return []
        piece, to = move.piece, move.to
        battle.announce(Moved(piece, battle.pieces[piece].at, to))
        march(battle, piece, to, steps_to(battle, piece, to))
        return [*marsh_roll(battle, piece), self]


def march(battle: Battle, piece: PieceId, to: Hex, steps: int) -> None:
    orders = battle.orders
    orders[piece] = replace(orders[piece], moved=steps)
    battle.move(piece, to)
    # A unit and a general who end up together have both done moving.
    for each in (battle.units.get(to), battle.generals.get(to)):
        if each in orders:
            joined = each != piece and battle.setup.roster[piece].general
            orders[each] = replace(orders[each], may_move=False, joined=joined)


def _obstacle(battle: Battle, piece: PieceId, to: Hex) -> Refusal:
    unit, order, start = battle.setup.roster[piece], battle.orders[piece], battle.pieces[piece].at
    distance, way = DISTANCE[start][to], access(battle, piece, to)
    if not order.may_move:
        return HAS_MOVED
    if way not in ("open", "joins"):
        return IMPASSABLE if way == "barred" else OCCUPIED
    if distance > pace(unit, order.card).most:
        return OUT_OF_REACH
    if battle.ground(start) == "marsh":
        return IN_MARSH
    idle_charge = is_charge(unit, distance) and not any(battle.enemies_around(piece, to))
    return NO_CHARGE if idle_charge else NO_WAY


class MoveAgain(Act[Battle], tag="move_again"):
    """Skirmishers move again, unless terrain halted their first or a general joined them."""

    clause = "command-cards"

    def run(self, battle: Battle) -> Steps:
        for piece, order in battle.orders.items():
            terrain = battle.ground(battle.pieces[piece].at)
            halted = order.moved > 0 and halts(terrain, battle.setup.roster[piece])
            free = order.card == "skirmish" and not (halted or order.joined)
            battle.orders[piece] = replace(order, may_move=free)
        return []
