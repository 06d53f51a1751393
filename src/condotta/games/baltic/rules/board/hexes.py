"""The 113 hexes, named by row and place: A1 is the north-west corner and I13 the south-east."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Final, Literal, TypeAlias

Hex: TypeAlias = str
Path: TypeAlias = tuple[Hex, ...]
"""The hexes entered, in order."""
GridPoint: TypeAlias = tuple[int, int]
"""A row from the north, and half hexes from the west."""
Edge: TypeAlias = Literal["north", "south"]
Section: TypeAlias = Literal["left", "centre", "right"]
Facing: TypeAlias = Literal["n", "ne", "se", "s", "sw", "nw"]
"""A corner of the hex."""

EDGES: Final[tuple[Edge, Edge]] = ("south", "north")
OPPOSITE: Final[Mapping[Edge, Edge]] = {"north": "south", "south": "north"}
FORWARD: Final[Mapping[Edge, Facing]] = {"north": "s", "south": "n"}

POINTS: Final[Mapping[Hex, GridPoint]] = {
    f"{letter}{x // 2 + 1}": (row, x)
    for row, letter in enumerate("ABCDEFGHI")
    for x in range(row % 2, 25, 2)
}
HEX_AT: Final[Mapping[GridPoint, Hex]] = {point: name for name, point in POINTS.items()}
HEXES: Final = tuple(POINTS)

_SIDES: Final = ((-1, 1), (0, 2), (1, 1), (1, -1), (0, -2), (-1, -1))
_CORNERS: Final[Mapping[Facing, GridPoint]] = {
    "n": (-2, 0),
    "ne": (-1, 3),
    "se": (1, 3),
    "s": (2, 0),
    "sw": (1, -3),
    "nw": (-1, -3),
}
FACINGS: Final = tuple(_CORNERS)
"""Clockwise."""


def span(rows: int, across: int) -> int:
    """How many hexes an offset covers."""
    return abs(rows) + max(0, (abs(across) - abs(rows)) // 2)


def offset(origin: Hex, target: Hex) -> GridPoint:
    (row, x), (to_row, to_x) = POINTS[origin], POINTS[target]
    return to_row - row, to_x - x


def _around(origin: Hex, steps: Iterable[GridPoint]) -> tuple[Hex, ...]:
    row, x = POINTS[origin]
    points = ((row + rows, x + across) for rows, across in steps)
    return tuple(HEX_AT[point] for point in points if point in HEX_AT)


def _sections(edge: Edge, at: Hex) -> tuple[Section, ...]:
    from_left = POINTS[at][1] if edge == "south" else 24 - POINTS[at][1]
    starts: Mapping[Section, int] = {"left": 0, "centre": 8, "right": 16}
    return tuple(section for section, start in starts.items() if 0 <= from_left - start <= 8)


NEIGHBOURS: Final = {at: _around(at, _SIDES) for at in HEXES}
DISTANCE: Final = {at: {to: span(*offset(at, to)) for to in HEXES} for at in HEXES}
HOMEWARD: Final = {
    edge: {at: _around(at, ((rows, -1), (rows, 1))) for at in HEXES}
    for edge, rows in zip(EDGES, (1, -1), strict=True)
}
ROW: Final = {
    edge: {at: 9 - row if edge == "south" else row + 1 for at, (row, _) in POINTS.items()}
    for edge in EDGES
}
"""Counted from that edge, whose own row is 1."""
SECTIONS: Final = {edge: {at: _sections(edge, at) for at in HEXES} for edge in EDGES}
"""As the army on that edge names them. A hex on a section line is in two."""


def gap(at: Hex, others: Iterable[Hex]) -> int:
    """How far the nearest of them is."""
    return min(map(DISTANCE[at].__getitem__, others), default=0)


@cache
def about_turn(facing: Facing) -> Facing:
    return FACINGS[FACINGS.index(facing) - 3]


@cache
def facings_towards(origin: Hex, target: Hex) -> tuple[Facing, ...]:
    """Those whose front wedge of 120 degrees, edges included, holds the target."""
    return _wedges(*offset(origin, target))


@cache
def _wedges(rows: int, across: int) -> tuple[Facing, ...]:
    # A row is √3 half hexes deep, so these whole numbers test exactly for a cosine of a half.
    squared = 3 * rows * rows + across * across
    dots = {facing: 3 * rows * r + across * x for facing, (r, x) in _CORNERS.items()}
    return tuple(facing for facing, dot in dots.items() if dot > 0 and dot * dot >= 3 * squared)


def is_behind(at: Hex, facing: Facing, other: Hex) -> bool:
    return about_turn(facing) in facings_towards(at, other)


def linked(start: Hex, within: Callable[[Hex], bool]) -> list[Hex]:
    """The start, and every hex joined to it by a chain of those `within`, the nearest first."""
    group, seen = [start], {start}
    for at in group:
        group += [near for near in NEIGHBOURS[at] if near not in seen and within(near)]
        seen.update(NEIGHBOURS[at])
    return group
