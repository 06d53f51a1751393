"""From a set-up's own coordinates to those of a map with lettering of one fixed size."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple, TypeAlias

from condotta.web.cartography.geometry import Box, Line, Point
from condotta.web.cartography.paths import whole

Projection: TypeAlias = Callable[[tuple[int, int]], Point]


class Scale(NamedTuple):
    spacing: int
    """Wanted between the two nearest sites."""
    smallest: int
    largest: int
    """Limits on the distance across all the sites."""

    def fit(self, sites: Line) -> Projection:
        bounds = Box.around(sites)
        extent = max(bounds.width, bounds.height, 1)
        nearest = min((abs(a - b) for a, b in combinations(sites, 2) if a != b), default=1)
        factor = min(max(self.spacing / nearest, self.smallest / extent), self.largest / extent)
        return lambda point: whole((complex(*point) - bounds.middle) * factor)
