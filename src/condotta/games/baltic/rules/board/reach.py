"""Where an ordered piece can go. Listing moves is the hottest path of a battle."""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from condotta.games.baltic.rules.armies.troops import Unit
from condotta.games.baltic.rules.board.hexes import DISTANCE, NEIGHBOURS, Hex
from condotta.games.baltic.rules.board.terrain import halts, is_impassable
from condotta.games.baltic.rules.command.cards import CardId, terms
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle

Access: TypeAlias = Literal["open", "joins", "friend", "enemy", "barred"]
"""`joins`: a unit meets its general. `friend`, `enemy`: occupied. `barred`: impassable."""


class Pace(NamedTuple):
    most: int
    fighting: int
    """The most hexes after which it may still fight."""


@cache
def pace(unit: Unit, card: CardId | None) -> Pace:
    """Warriors' hexes beyond their move are a charge, which must end in melee."""
    most = unit.move + unit.warriors
    fighting = most if unit.fights_after is None else unit.fights_after
    match card:
        case "line":
            return Pace(1, fighting)
        case "forced_march" if unit.warriors:
            return Pace(most + 1, most + 1)
        case "forced_march" if not (unit.light or unit.machine):
            return Pace(max(most, 2), max(fighting, 2))
        case "charge" if unit.colour == "red":
            return Pace(max(most, 3), max(most, 3))
    return Pace(most if terms(card).moves else 0, fighting)


def is_charge(unit: Unit, hexes: int) -> bool:
    return unit.warriors and hexes > unit.move


def access(battle: Battle, piece: PieceId, at: Hex) -> Access:
    """A general shares a hex only with his own commander's troops, and never with a general."""
    setup = battle.setup
    if (other := battle.units.get(at) or battle.generals.get(at)) is None:
        barred = at in battle.terrain and is_impassable(battle.terrain[at], setup.roster[piece])
        return "barred" if barred else "open"
    if setup.allegiance[other] != setup.allegiance[piece]:
        return "enemy"
    if setup.owner[other] != setup.owner[piece]:
        return "friend"
    unit = setup.roster[piece]
    if is_impassable(battle.ground(at), unit):
        return "barred"
    if unit.general:
        return "friend" if at in battle.generals else "joins"
    return "friend" if at in battle.units or battle.general_with(piece) else "joins"


def can_move(battle: Battle, piece: PieceId) -> bool:
    """Most often an empty hex next door settles it, with no search."""
    unit, card = battle.setup.roster[piece], battle.orders[piece].card
    if not pace(unit, card).most:
        return False
    for at in NEIGHBOURS[battle.pieces[piece].at]:
        if not (at in battle.units or at in battle.generals or at in battle.terrain):
            return True
    return bool(reach_under(battle, piece, card))


def steps_to(battle: Battle, piece: PieceId, to: Hex) -> int:
    """For a hex within its reach. One next door, or at its full pace, allows of no detour."""
    distance = DISTANCE[battle.pieces[piece].at][to]
    most = pace(battle.setup.roster[piece], battle.orders[piece].card).most
    return distance if distance in (1, most) else reach(battle, piece)[to]


def reach(battle: Battle, piece: PieceId) -> dict[Hex, int]:
    """Each hex on which it may end its move, and the fewest steps to it."""
    return reach_under(battle, piece, battle.orders[piece].card)


def reach_under(battle: Battle, piece: PieceId, card: CardId | None) -> dict[Hex, int]:
    unit = battle.setup.roster[piece]
    most = pace(unit, card).most
    if battle.terrain.get(battle.pieces[piece].at) == "marsh":
        most = min(most, 1)
    passes = unit.general or (unit.light_foot and terms(card).passes_friends)
    ends = _spread(battle, piece, most, passes=passes)
    if unit.warriors:
        return {
            at: steps
            for at, steps in ends.items()
            if not is_charge(unit, steps) or any(battle.enemies_around(piece, at))
        }
    return ends


def _spread(battle: Battle, piece: PieceId, most: int, *, passes: bool) -> dict[Hex, int]:
    units, generals, terrain = battle.units, battle.generals, battle.terrain
    unit, frontier = battle.setup.roster[piece], [battle.pieces[piece].at]
    ends, seen, leads = {}, set(frontier), unit.general
    for steps in range(1, most + 1):
        entered = [near for at in frontier for near in NEIGHBOURS[at] if near not in seen]
        frontier = []
        for at in entered:
            if at in seen:
                continue
            seen.add(at)
            if not (at in units or at in generals or at in terrain):
                ends[at] = steps
                frontier.append(at)
            elif passes or at not in units:
                way = access(battle, piece, at)
                if way in ("open", "joins"):
                    ends[at] = steps
                # A unit stops at a lone general, even when it may pass through other friends.
                through = passes and way in ("friend", "joins") and (leads or at in units)
                if (way == "open" or through) and not halts(battle.ground(at), unit):
                    frontier.append(at)
    return ends
