"""Land, sea and desert."""

from typing import NamedTuple

from condotta.web.cartography.geometry import Point, Region


class Terrain(NamedTuple):
    land: Region
    deserts: Region

    @property
    def shore(self) -> list[Point]:
        return [point for ring in self.land.rings for point in ring]

    def is_sea(self, point: Point) -> bool:
        return bool(self.land.rings) and not self.land.holds(point)
