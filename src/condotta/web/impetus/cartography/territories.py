"""The ground that goes with a city: all within reach that is nearer to it than to any other."""

from cmath import rect
from collections.abc import Iterator, Mapping
from itertools import groupby
from math import sin, tau
from typing import Final, NamedTuple

from condotta.rulesets.impetus.setup import CityId
from condotta.web.impetus.cartography.geometry import Point, curve, dot

RIM_SIDES: Final = 32
BORDER_STEP: Final = 14


class Side(NamedTuple):
    start: Point
    end: Point
    beyond: CityId | None


class Border(NamedTuple):
    beyond: CityId | None
    """Nothing, where the wilderness begins."""
    line: list[Point]


def cell(city: CityId, sites: Mapping[CityId, Point], reach: float) -> list[Side]:
    """The city's Voronoi cell, within a circle."""
    here = sites[city]
    rim = [here + rect(reach, n * tau / RIM_SIDES) for n in range(RIM_SIDES)]
    sides = [Side(rim[n - 1], rim[n], None) for n in range(RIM_SIDES)]
    for other, there in sites.items():
        if there != here:
            sides = list(_cut(sides, (here + there) / 2, there - here, other))
    return sides


def borders(city: CityId, sites: Mapping[CityId, Point], reach: float) -> Iterator[Border]:
    for beyond, sides in groupby(cell(city, sites, reach), lambda side: side.beyond):
        line = [point for side in sides for point in curve(side[:2], BORDER_STEP)]
        yield Border(beyond, [_wander(point) for point in dict.fromkeys(line)])


def _cut(sides: list[Side], at: Point, away: Point, beyond: CityId) -> Iterator[Side]:
    """What is left of a convex ring, when all that lies `away` from a line is cut off."""
    kept = [part for side in sides if (part := _near_part(side, at, away))]
    for side, following in zip(kept, [*kept[1:], *kept[:1]], strict=True):
        yield side
        if side.end != following.start:
            yield Side(side.end, following.start, beyond)


def _near_part(side: Side, at: Point, away: Point) -> Side | None:
    start, end = dot(side.start - at, away), dot(side.end - at, away)
    if start <= 0 and end <= 0:
        return side
    if start >= 0 and end >= 0:
        return None
    crossing = side.start + (side.end - side.start) * start / (start - end)
    return side._replace(end=crossing) if start < 0 else side._replace(start=crossing)


def _wander(point: Point) -> Point:
    """It depends on the place alone, so that two neighbours bend their border alike."""
    x, y = point.real, point.imag
    return point + complex(
        7 * sin(y / 37 + x / 91) + 3 * sin(y / 13 - x / 29),
        7 * sin(x / 41 - y / 83) + 3 * sin(x / 12 + y / 31),
    )
