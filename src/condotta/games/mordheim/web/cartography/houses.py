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


class BuildingLand(NamedTuple):
    """The ground to build on, and what must stay clear."""

    ground: Polygon
    square: Point
    streets: Polyline
    """Their far ends."""
    lettering: Sequence[Box]
    river: Polyline
    is_camp: bool


def build(land: BuildingLand) -> Iterator[tuple[Layer, str]]:
    """Path data, each piece with the layer that it belongs to."""
    rng = Random(paths.pair(land.square))
    lots = [corners(lot) for block in _blocks(land) for lot in _lots(block, rng)]
    free = [lot for lot in lots if _is_free(lot, land)]
    if land.is_camp:
        yield "tents", paths.stamps(TENT, _tent_spots(free))
    else:
        for lot in free:
            yield from _house(lot, rng)


def _blocks(land: BuildingLand) -> Iterator[Polygon]:
    square = land.square
    bearings = sorted(phase(end - square) for end in land.streets) or [0]
    for first, last in pairwise([*bearings, bearings[0] + tau]):
        # Lanes divide a wide block, since only a convex one can be cut into lots.
        parts = ceil((last - first) / (tau / 3))
        for n in range(parts):
            left, right = (rect(1, first + (last - first) * k / parts) for k in (n, n + 1))
            block = _set_back(land.ground, square, left * 1j, ALLEY if n else PAVEMENT)
            yield _set_back(block, square, right * -1j, ALLEY if n + 1 < parts else PAVEMENT)


def _set_back(block: Polygon, at: Point, inwards: Point, by: float) -> Polygon:
    return cut(block, at + inwards * by, -inwards)


def _lots(block: Polygon, rng: Random) -> Iterator[Polygon]:
    """Cutting square across the longest side gives lots that face their street."""
    size = area(block)
    if size > LARGEST_HOUSE:
        front = max(block, key=lambda side: abs(side.along))
        at, along = front.start + front.along * rng.uniform(0.38, 0.62), unit(front.along)
        for inwards in (along, -along):
            yield from _lots(_set_back(block, at, inwards, ALLEY if size > BLOCK else 0.4), rng)
    elif size > SMALLEST_HOUSE and len(block) > 3:
        yield block


def _middle(lot: Polyline) -> Point:
    return sum(lot) / len(lot)


def _is_free(lot: Polyline, land: BuildingLand) -> bool:
    middle = _middle(lot)
    on_the_square = any(box.distance(middle) < 3 for box in land.lettering)
    return not on_the_square and all(abs(middle - water) > QUAY for water in land.river)


def _tent_spots(lots: Sequence[Polyline]) -> list[Point]:
    spots: list[Point] = []
    for middle in map(_middle, lots):
        if all(abs(middle - other) > 19 for other in spots):
            spots.append(middle)
    return spots


def _house(lot: Polyline, rng: Random) -> Iterator[tuple[Layer, str]]:
    """A slow swell gathers the worst of the ruin into patches."""
    middle = _middle(lot)
    ruin = rng.random() + 0.25 * sin(middle.real / 71) * sin(middle.imag / 59 + 1)
    if ruin < 0.6:
        yield "roofs", paths.outline(lot)
        yield "ridges", _ridge(lot)
    elif ruin < 0.92:
        yield "shells", paths.polyline([*lot[:-1], (lot[-2] + lot[-1]) / 2])
    else:
        yield "rubble", paths.stamps(rng.choice(RUBBLE), [middle])


def _ridge(lot: Polyline) -> str:
    along = max((end - start for start, end in pairwise(lot)), key=abs)
    return paths.polyline([_middle(lot) - along / 4, _middle(lot) + along / 4])
