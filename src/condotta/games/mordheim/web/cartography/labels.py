"""What stands in each area's square: its points and its holder's shield, with its name below.

The boxes here are those of the drawings in `map.html`, about the spot where the streets meet.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from condotta.games.mordheim.rules.setup import AreaId
from condotta.web.cartography.geometry import Box, Point
from condotta.web.cartography.labels import Label, label, place

DISTRICT: Final = Box(-48, -19, 20, 19)
CAMP: Final = Box(-52, -26, 50, 19)
FLAG: Final = Box(0, -57, 52, -27)

SIZES: Final = range(29, 7, -1)
LONGEST_LINE: Final = 12


class Site(NamedTuple):
    name: str
    at: Point
    camp: str

    @property
    def symbols_box(self) -> Box:
        return (CAMP if self.camp else DISTRICT).moved(self.at)


def place_names(sites: Mapping[AreaId, Site]) -> dict[AreaId, Label]:
    """The names grow together, round by round, so that neighbours share the room between them."""
    sizes = {
        area: [label(s.name, LONGEST_LINE, size, s.at + DISTRICT.bottom * 1j) for size in SIZES]
        for area, s in sites.items()
    }
    turns = ((area, sizes[area][n:]) for n in reversed(range(0, len(SIZES), 2)) for area in sites)
    kept = (box for site in sites.values() for box in (site.symbols_box, FLAG.moved(site.at)))
    return place(turns, kept)


def flag_room(site: Point, rank: int) -> tuple[Point, int]:
    """The foot of a pole, and the way its flag flies: right, then left, then a tier higher."""
    tier, left = divmod(rank, 2)
    return site - tier * (FLAG.height + 2) * 1j, -1 if left else 1


def flag_box(foot: Point, facing: int) -> Box:
    return Box.around(foot + complex(at.real * facing, at.imag) for at in FLAG.corners)
