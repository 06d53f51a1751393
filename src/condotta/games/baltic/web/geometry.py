"""Where things are drawn on a board that is turned to put the reader's edge at the bottom."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Final, NamedTuple

from condotta.games.baltic.rules.board.hexes import FACINGS, POINTS, Edge, Facing, Hex

HALF_HEX: Final = 30
ROW_HEIGHT: Final = 52
MIDDLE_ROW: Final = 4
MIDDLE_COLUMN: Final = 12


class Point(NamedTuple):
    """From the middle of the board, in whole numbers, which no language writes differently."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x} {self.y}"

    def towards(self, bearing: int, distance: int) -> "Point":
        angle = radians(bearing)
        return Point(self.x + round(distance * sin(angle)), self.y - round(distance * cos(angle)))


@dataclass(frozen=True)
class Viewpoint:
    near: Edge

    def centre(self, at: Hex) -> Point:
        (row, column), sign = POINTS[at], 1 if self.near == "south" else -1
        across, down = column - MIDDLE_COLUMN, row - MIDDLE_ROW
        return Point(sign * HALF_HEX * across, sign * ROW_HEIGHT * down)

    def bearing(self, facing: Facing) -> int:
        """In degrees, clockwise from the top of the page."""
        return (60 * FACINGS.index(facing) + (0 if self.near == "south" else 180)) % 360

    def line(self, hexes: Iterable[Hex]) -> str:
        return " ".join(str(self.centre(at)) for at in hexes)
