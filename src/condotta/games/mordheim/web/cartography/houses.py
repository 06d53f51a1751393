"""Fills the blocks between a district's streets with houses, whole and ruined, or with tents."""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, sin, tau
from random import Random
from typing import Final, Literal, NamedTuple, TypeAlias

from condotta.web.cartography import paths
from condotta.web.cartography.geometry import Box, Point, Polyline, unit
from condotta.web.cartography.polygons import Polygon, area, corners, cut

Layer: TypeAlias = Literal["roofs", "ridges", "shells", "rubble", "tents"]

PAVEMENT: Final = 9
"""From the middle of a street to the house fronts."""
ALLEY: Final = 1.8
QUAY: Final = 25
# Areas.
BLOCK: Final = 800
LARGEST_HOUSE: Final = 340
SMALLEST_HOUSE: Final = 60

TENT: Final = "m-8 6 8-13 8 13zm8 0v-7"
RUBBLE: Final = ("m-4-2h2m4-2v1m0 6h2m-7 1h.1", "m-5 3 2-1m2-6h.1m4 3 1 2m-3 4h.1")


class Quarter(NamedTuple):
    """The ground to build on, and what must stay clear."""

    ground: Polygon
    square: Point
    streets: Polyline
    """Their far ends."""
    lettering: Sequence[Box]
    river: Polyline
    is_camp: bool


def build(quarter: Quarter) -> Iterator[tuple[Layer, str]]:
    """Path data, each piece with the layer that it belongs to."""
    dice = Random(paths.pair(quarter.square))
    lots = [corners(lot) for block in _blocks(quarter) for lot in _lots(block, dice)]
    free = [lot for lot in lots if _is_free(lot, quarter)]
    if quarter.is_camp:
        yield "tents", paths.stamps(TENT, _pitches(free))
    else:
        for lot in free:
            yield from _house(lot, dice)


def _blocks(quarter: Quarter) -> Iterator[Polygon]:
    square = quarter.square
    bearings = sorted(phase(end - square) for end in quarter.streets) or [0]
    for first, last in pairwise([*bearings, bearings[0] + tau]):
        # Lanes divide a wide block, since only a convex one can be cut into lots.
        parts = ceil((last - first) / (tau / 3))
        for n in range(parts):
            left, right = (rect(1, first + (last - first) * k / parts) for k in (n, n + 1))
            block = _set_back(quarter.ground, square, left * 1j, ALLEY if n else PAVEMENT)
            yield _set_back(block, square, right * -1j, ALLEY if n + 1 < parts else PAVEMENT)


def _set_back(block: Polygon, at: Point, inwards: Point, by: float) -> Polygon:
    return cut(block, at + inwards * by, -inwards)


def _lots(block: Polygon, dice: Random) -> Iterator[Polygon]:
    """Cutting square across the longest side gives lots that face their street."""
    size = area(block)
    if size > LARGEST_HOUSE:
        front = max(block, key=lambda side: abs(side.along))
        at, along = front.start + front.along * dice.uniform(0.38, 0.62), unit(front.along)
        for inwards in (along, -along):
            yield from _lots(_set_back(block, at, inwards, ALLEY if size > BLOCK else 0.4), dice)
    elif size > SMALLEST_HOUSE and len(block) > 3:
        yield block


def _middle(lot: Polyline) -> Point:
    return sum(lot) / len(lot)


def _is_free(lot: Polyline, quarter: Quarter) -> bool:
    middle = _middle(lot)
    on_the_square = any(box.distance(middle) < 3 for box in quarter.lettering)
    return not on_the_square and all(abs(middle - water) > QUAY for water in quarter.river)


def _pitches(lots: Sequence[Polyline]) -> list[Point]:
    pitches: list[Point] = []
    for middle in map(_middle, lots):
        if all(abs(middle - other) > 19 for other in pitches):
            pitches.append(middle)
    return pitches


def _house(lot: Polyline, dice: Random) -> Iterator[tuple[Layer, str]]:
    """A slow swell gathers the worst of the ruin into patches."""
    middle = _middle(lot)
    ruin = dice.random() + 0.25 * sin(middle.real / 71) * sin(middle.imag / 59 + 1)
    if ruin < 0.6:
        yield "roofs", paths.outline(lot)
        yield "ridges", _ridge(lot)
    elif ruin < 0.92:
        yield "shells", paths.polyline([*lot[:-1], (lot[-2] + lot[-1]) / 2])
    else:
        yield "rubble", paths.stamps(dice.choice(RUBBLE), [middle])


def _ridge(lot: Polyline) -> str:
    along = max((end - start for start, end in pairwise(lot)), key=abs)
    return paths.polyline([_middle(lot) - along / 4, _middle(lot) + along / 4])
