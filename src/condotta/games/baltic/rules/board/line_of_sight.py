"""Lines of sight, from centre to centre. Each line is traced once and remembered."""

from collections import defaultdict
from functools import cache
from typing import Final, TypeAlias

from condotta.games.baltic.rules.board.hexes import (
    HEX_AT,
    POINTS,
    GridPoint,
    Hex,
    linked,
    offset,
    span,
)
from condotta.games.baltic.rules.board.terrain import TERRAINS
from condotta.games.baltic.rules.state import Battle

Blocker: TypeAlias = tuple[Hex, ...]
"""Hexes that block a line if all of them obstruct: one that it crosses, or two that it parts."""

_CORNERS: Final = ((-2, 0), (-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1))
"""In thirds of a row and half hexes, which keeps the geometry in whole numbers."""


def in_sight(battle: Battle, origin: Hex, target: Hex) -> bool:
    for blocker in blockers(origin, target):
        for at in blocker:
            if not _obstructs(battle, at, origin, target):
                break
        else:
            return False
    return True


def _obstructs(battle: Battle, at: Hex, origin: Hex, target: Hex) -> bool:
    if at in battle.units or at in battle.generals:
        return True
    if (ground := battle.terrain.get(at, "clear")) == "hill":
        plateau = linked(at, lambda near: battle.ground(near) == "hill")
        return not (origin in plateau and target in plateau)
    return TERRAINS[ground].blocks_sight


@cache
def blockers(origin: Hex, target: Hex) -> tuple[Blocker, ...]:
    """Beyond the board counts as obstructing, so such a hex is left out of its pair."""
    row, x = POINTS[origin]
    groups = (
        [HEX_AT.get((row + rows, x + across)) for rows, across in group]
        for group in _trace(*offset(origin, target))
    )
    return tuple(tuple(filter(None, group)) for group in groups)


@cache
def _trace(rows: int, across: int) -> list[list[GridPoint]]:
    crossed, parted = [], defaultdict[frozenset[GridPoint], list[GridPoint]](list)
    for row, x in _between(rows, across):
        corners = [(3 * row + down, x + along) for down, along in _CORNERS]
        sides = {corner: 3 * rows * corner[1] - across * corner[0] for corner in corners}
        if min(sides.values()) < 0 < max(sides.values()):
            crossed.append([(row, x)])
        elif len(touched := [corner for corner in corners if not sides[corner]]) == 2:
            parted[frozenset(touched)].append((row, x))
    return [*crossed, *parted.values()]


def _between(rows: int, across: int) -> list[GridPoint]:
    length = span(rows, across)
    return [
        (row, x)
        for row in range(-length, length + 1)
        for x in range(-2 * length + row % 2, 2 * length + 1, 2)
        if span(row, x) < length and span(rows - row, across - x) < length
    ]
