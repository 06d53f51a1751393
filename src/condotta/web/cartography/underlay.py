"""Where a club's own picture lies under its map."""

from typing import Final, NamedTuple, Self, TypeAlias

from condotta.web.cartography.geometry import Box
from condotta.web.cartography.projection import Projection

Extent: TypeAlias = tuple[int, int]

SPAN: Final = 2000
"""A picture's longer side in a set-up's coordinates, whose origin is its top left corner.

It does not depend on the pixels, so a better scan can replace it under the same places.
"""
BORDER: Final = 120
"""How much of the picture is framed beyond the outermost marks."""


class Underlay(NamedTuple):
    url: str
    extent: Extent

    @classmethod
    def of(cls, url: str, width: int, height: int) -> Self:
        factor = SPAN / max(width, height)
        return cls(url, (round(width * factor) or 1, round(height * factor) or 1))


def picture_box(extent: Extent, project: Projection) -> Box:
    return Box.around([project((0, 0)), project(extent)])


def framed(marks: Box, picture: Box) -> Box:
    """Cropped to the marks, since a wider map is a smaller one on a phone."""
    wanted = marks.grown(BORDER)
    return Box.around([*marks.corners, *map(wanted.nearest, picture.corners)])
