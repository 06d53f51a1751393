"""What stands in each area's square: its points and its holder's shield, with its name below.

The boxes here are those of the drawings in `map.html`, about the spot where the streets meet.
"""

from collections.abc import Mapping
from textwrap import wrap
from typing import Final, NamedTuple

from condotta.rulesets.mordheim.setup import AreaId
from condotta.web.cartography.geometry import Box, Point
from condotta.web.cartography.grid import Grid, of_boxes
from condotta.web.cartography.typeface import ems

DISTRICT: Final = Box(-48, -19, 20, 19)
CAMP: Final = Box(-52, -26, 50, 19)
FLAG: Final = Box(0, -57, 52, -27)

SIZES: Final = range(29, 7, -1)
LONGEST_LINE: Final = 12
# In ems.
LEADING: Final = 0.9
ASCENT: Final = 0.7


class Site(NamedTuple):
    name: str
    at: Point
    camp: str

    @property
    def emblems(self) -> Box:
        return (CAMP if self.camp else DISTRICT).moved(self.at)


class Label(NamedTuple):
    lines: tuple[str, ...]
    top: Point
    """The middle of its upper edge."""
    size: int = SIZES[0]

    @property
    def box(self) -> Box:
        half = self.size * max(map(ems, self.lines)) / 2
        return Box(-half, 0, half, self.size * LEADING * len(self.lines)).moved(self.top)

    @property
    def baselines(self) -> list[tuple[int, str]]:
        """Each line, and how far below its site it is written."""
        return [
            (round(DISTRICT.bottom + self.size * (ASCENT + LEADING * n)), line)
            for n, line in enumerate(self.lines)
        ]


def letter(sites: Mapping[AreaId, Site]) -> dict[AreaId, Label]:
    """A name that touches anything shrinks until it does not, or could no longer be read."""
    labels = {area: _label(site) for area, site in sites.items()}
    kept = of_boxes(box for site in sites.values() for box in (site.emblems, FLAG.moved(site.at)))
    for _ in SIZES[1:]:
        cramped = _cramped(labels, kept)
        if not cramped:
            break
        labels |= {area: labels[area]._replace(size=labels[area].size - 1) for area in cramped}
    return labels


def flag_room(site: Point, rank: int) -> tuple[Point, int]:
    """The foot of a pole, and the way its flag flies: right, then left, then a tier higher."""
    tier, left = divmod(rank, 2)
    return site - tier * (FLAG.height + 2) * 1j, -1 if left else 1


def flag_box(foot: Point, facing: int) -> Box:
    return Box.around(foot + complex(at.real * facing, at.imag) for at in FLAG.corners)


def _label(site: Site) -> Label:
    lines = wrap(site.name, LONGEST_LINE) or [site.name]
    return Label(tuple(lines), site.at + DISTRICT.bottom * 1j)


def _cramped(labels: Mapping[AreaId, Label], kept: Grid[Box]) -> set[AreaId]:
    """Of two names that touch, the wider gives way."""
    boxes = {area: label.box for area, label in labels.items()}
    names: Grid[AreaId] = Grid({})
    cramped = {area for area, box in boxes.items() if any(map(box.overlap, kept.near(box)))}
    for area, box in boxes.items():
        for other, its_box in names.near(box.grown(4)).items():
            if box.grown(4).overlap(its_box):
                cramped.add(area if box.width > its_box.width else other)
        names.put(area, box)
    return cramped
