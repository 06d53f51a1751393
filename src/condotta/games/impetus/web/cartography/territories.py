"""The land that goes with a city: all within reach that is nearer to it than to any other."""

from cmath import rect
from collections.abc import Iterator
from itertools import groupby
from math import sin, tau
from typing import Final, NamedTuple

from condotta.games.impetus.rules.setup import CityId
from condotta.web.cartography.geometry import Point, curve
from condotta.web.cartography.polygons import Polygon, polygon
from condotta.web.cartography.voronoi import Voronoi

RIM_SIDES: Final = 32
BORDER_STEP: Final = 14


class Border(NamedTuple):
    beyond: CityId | None
    """Nothing, where the wilderness begins."""
    line: list[Point]


def cell(city: CityId, voronoi: Voronoi, reach: float) -> Polygon:
    """The city's Voronoi cell, within a circle."""
    here = voronoi.sites[city]
    rim = [here + rect(reach, n * tau / RIM_SIDES) for n in range(RIM_SIDES)]
    return voronoi.cell(city, polygon([rim[-1], *rim[:-1]]))


def borders(city: CityId, voronoi: Voronoi, reach: float) -> Iterator[Border]:
    for beyond, sides in groupby(cell(city, voronoi, reach), lambda side: side.beyond):
        line = [point for side in sides for point in curve(side[:2], BORDER_STEP)]
        yield Border(beyond, [_wobble(point) for point in dict.fromkeys(line)])


def _wobble(point: Point) -> Point:
    """It depends on the place alone, so that two neighbours bend their border alike."""
    x, y = point.real, point.imag
    return point + complex(
        7 * sin(y / 37 + x / 91) + 3 * sin(y / 13 - x / 29),
        7 * sin(x / 41 - y / 83) + 3 * sin(x / 12 + y / 31),
    )
