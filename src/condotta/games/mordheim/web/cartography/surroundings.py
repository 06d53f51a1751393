"""What is drawn only for the eye: the bridges, and the country outside the wall."""

from collections.abc import Iterable
from itertools import product
from math import sin
from random import Random
from typing import Final

from condotta.web.cartography import paths
from condotta.web.cartography.geometry import Box, Point, Polyline, Region, crossings, sides, unit
from condotta.web.cartography.grid import of_points

ROSE: Final = 56
"""The radius of the compass rose."""
COUNTRY: Final = 300
"""How far the woods run past the frame, for a screen of another shape."""
TREES_APART: Final = 38
TREES: Final = (
    "m0 9v-18m0 11-6-6-1-4m7 6 5-4 1-4m-10 19h9",
    "m0 9v-5m-6 0 6-16 6 16zm2 5h7",
    "m0 9v-5m-5 0 5-13 5 13zm1 5h7",
)


def bridges(streets: Iterable[tuple[Point, Point]], river: Polyline) -> list[str]:
    """For each, the transform that lays it along its street."""
    return [
        paths.placed(at, end - start)
        for start, end in streets
        for at in crossings(start, end, river)
    ]


def compass(frame: Box, limits: Polyline, river: Polyline) -> Point | None:
    """In a corner, if the city leaves one free."""
    inner, city = frame.grown(-ROSE - 8), Region([limits])
    lines = [*river, *(a + (b - a) * n / 8 for a, b in sides(limits) for n in range(8))]
    for x, y in product((inner.right, inner.left), (inner.top, inner.bottom)):
        at = complex(x, y)
        if not city.holds(at) and all(abs(at - point) > ROSE + 16 for point in lines):
            return at
    return None


def woods(frame: Box, limits: Polyline, river: Polyline, rose: Point | None) -> str:
    cleared = Region([[at + unit(at - frame.middle) * 30 for at in limits]])
    rng, country, waters = Random(0), frame.grown(COUNTRY), of_points(river)
    across = range(int(country.left), int(country.right), TREES_APART)
    down = range(int(country.top), int(country.bottom), TREES_APART)
    spots = (
        complex(x + rng.randint(-11, 11), y + rng.randint(-9, 9))
        for y, x in product(down, across)
        if sin(x / 97 + 2 * sin(y / 151)) * sin(y / 83 + 2) > rng.uniform(-0.3, 0.7)
    )
    return "".join(
        paths.stamps(rng.choice(TREES), [at])
        for at in spots
        if not cleared.holds(at)
        and (rose is None or abs(at - rose) > ROSE + 20)
        and all(abs(at - water) > 40 for water in waters.within(40, at))
    )
