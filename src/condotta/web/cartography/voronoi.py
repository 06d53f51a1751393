"""Shares out the ground between sites: each gets what is nearer to it than to any other."""

from collections.abc import Mapping

from condotta.web.cartography.geometry import Box, Point
from condotta.web.cartography.grid import SQUARE, Grid
from condotta.web.cartography.polygons import Polygon, cut


class Voronoi:
    def __init__(self, sites: Mapping[str, Point]) -> None:
        self.sites = sites
        self._grid = Grid({name: Box.at(at) for name, at in sites.items()})

    def cell(self, site: str, within: Polygon) -> Polygon:
        """Nearest first, until the rest are too far off to cut anything."""
        here, searched = self.sites[site], 0
        while searched < (reach := _reach(here, within)):
            wider = 2 * max(searched, SQUARE)
            near = {
                other: abs(self.sites[other] - here) for other in self._grid.within(wider, here)
            }
            for other in sorted(near, key=near.__getitem__):
                if searched < near[other] <= min(wider, reach):
                    there = self.sites[other]
                    within = cut(within, (here + there) / 2, there - here, other)
                    reach = _reach(here, within)
            searched = wider
        return within


def _reach(site: Point, cell: Polygon) -> float:
    return 2 * max((abs(side.start - site) for side in cell), default=0)
