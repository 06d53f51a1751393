"""Finds what lies near a spot without looking at all that does not, so big maps stay quick."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import islice, product
from typing import Final, Generic, TypeVar

from condotta.web.cartography.geometry import Box, Point

KeyT = TypeVar("KeyT", bound=Hashable)

SQUARE: Final = 128
MOST_IN_A_SQUARE: Final = 64
"""Any more in one square are overlooked: nothing could make such a heap legible."""


class Grid(Generic[KeyT]):
    """Boxes, each under a key, filed by the squares that they touch."""

    def __init__(self, boxes: Mapping[KeyT, Box]) -> None:
        self._boxes: dict[KeyT, Box] = {}
        self._squares: dict[tuple[int, int], dict[KeyT, Box]] = defaultdict(dict)
        for key, box in boxes.items():
            self.put(key, box)

    def put(self, key: KeyT, box: Box) -> None:
        self.remove(key)
        self._boxes[key] = box
        for square in _squares(box):
            self._squares[square][key] = box

    def remove(self, key: KeyT) -> None:
        if (box := self._boxes.pop(key, None)) is not None:
            for square in _squares(box):
                del self._squares[square][key]

    def near(self, area: Box) -> dict[KeyT, Box]:
        """All that touch the area."""
        return {
            key: box
            for square in _squares(area)
            if square in self._squares
            for key, box in islice(self._squares[square].items(), MOST_IN_A_SQUARE)
            if box.touches(area)
        }

    def within(self, reach: float, point: Point) -> dict[KeyT, Box]:
        """All within reach both across and down."""
        return self.near(Box.at(point).grown(reach))


def of_boxes(boxes: Iterable[Box]) -> Grid[Box]:
    return Grid({box: box for box in boxes})


def of_points(points: Iterable[Point]) -> Grid[Point]:
    return Grid({point: Box.at(point) for point in points})


def _squares(box: Box) -> Iterator[tuple[int, int]]:
    across = range(int(box.left // SQUARE), int(box.right // SQUARE) + 1)
    return product(across, range(int(box.top // SQUARE), int(box.bottom // SQUARE) + 1))
