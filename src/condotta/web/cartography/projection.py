"""From a set-up's own coordinates to those of a map with lettering of one fixed size."""

from collections.abc import Callable
from math import inf, sqrt
from typing import Final, NamedTuple, TypeAlias

from condotta.web.cartography.geometry import Box, Point, Polyline
from condotta.web.cartography.paths import whole

Projection: TypeAlias = Callable[[tuple[int, int]], Point]

MOST_SPREAD: Final = 2.8
"""How much wider than a square of closely packed sites a big map may grow."""


class Scale(NamedTuple):
    spacing: int
    """Wanted between the two nearest sites."""
    smallest: int
    largest: int
    """Limits on the distance across all the sites. Many sites raise the upper one."""

    def fit(self, sites: Polyline) -> Projection:
        bounds = Box.around(sites)
        extent = max(bounds.width, bounds.height, 1)
        largest = max(self.largest, MOST_SPREAD * self.spacing * sqrt(len(sites)))
        factor = min(max(self.spacing / _nearest(sites), self.smallest / extent), largest / extent)
        return lambda point: whole((complex(*point) - bounds.middle) * factor)


def _nearest(sites: Polyline) -> float:
    """Sweeps from left to right, looking back only as far as the nearest pair so far."""
    ordered, nearest = sorted(set(sites), key=lambda site: site.real), inf
    for n, site in enumerate(ordered):
        for before in range(n - 1, -1, -1):
            if site.real - ordered[before].real >= nearest:
                break
            nearest = min(nearest, abs(site - ordered[before]))
    return 1 if nearest == inf else nearest
