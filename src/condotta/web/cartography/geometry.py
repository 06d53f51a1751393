"""Points, boxes and lines. A point is a complex number, with y growing downwards as in SVG."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import Final, NamedTuple, Self, TypeAlias

Point: TypeAlias = complex
Polyline: TypeAlias = Sequence[Point]

MOST_STEPS: Final = 16
"""Between two given points, so that a line far off the page costs little."""
BAND: Final = 128
MOST_BANDS: Final = 200
"""A region is filed in strips, up and down to well beyond the largest page."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Self:
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def at(cls, point: Point) -> Self:
        return cls(point.real, point.imag, point.real, point.imag)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> tuple[Point, Point]:
        return complex(self.left, self.top), complex(self.right, self.bottom)

    @property
    def middle(self) -> Point:
        return sum(self.corners) / 2

    @property
    def view_box(self) -> str:
        return f"{self.left:.0f} {self.top:.0f} {self.width:.0f} {self.height:.0f}"

    def moved(self, by: Point) -> "Box":
        x, y = by.real, by.imag
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def nearest(self, point: Point) -> Point:
        x, y = point.real, point.imag
        return complex(min(max(x, self.left), self.right), min(max(y, self.top), self.bottom))

    def touches(self, other: "Box") -> bool:
        across = other.left <= self.right and other.right >= self.left
        return across and other.top <= self.bottom and other.bottom >= self.top

    def overlap(self, other: "Box") -> float:
        """The area that the two share."""
        if other.left >= self.right or other.right <= self.left:
            return 0
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(height, 0) * (min(self.right, other.right) - max(self.left, other.left))

    def distance(self, point: Point) -> float:
        return abs(point - self.nearest(point))


def dot(one: Point, other: Point) -> float:
    return one.real * other.real + one.imag * other.imag


def cross(one: Point, other: Point) -> float:
    """Positive if the other turns clockwise from the one."""
    return one.real * other.imag - one.imag * other.real


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 0j


def sides(ring: Polyline) -> Iterator[tuple[Point, Point]]:
    return pairwise([*ring, ring[0]])


def crossings(start: Point, end: Point, line: Polyline) -> Iterator[Point]:
    """Where a straight stretch meets a line."""
    along = end - start
    for one, other in pairwise(line):
        before, after = cross(along, one - start), cross(along, other - start)
        if (before < 0) != (after < 0):
            at = one + (other - one) * before / (before - after)
            if 0 <= ((at - start) / along).real < 1:
                yield at


class Region:
    """All that lies within any of some rings. They must run the same way round."""

    def __init__(self, rings: Sequence[Polyline]) -> None:
        self.rings = rings
        self._rows: dict[int, tuple[list[float], list[int]]] = {}
        self._bands: dict[int, list[tuple[Point, Point]]] = defaultdict(list)
        for a, b in (side for ring in rings for side in sides(ring)):
            top, bottom = sorted((int(a.imag // BAND), int(b.imag // BAND)))
            for band in range(max(top, -MOST_BANDS), min(bottom, MOST_BANDS) + 1):
                self._bands[band].append((a, b))

    def holds(self, point: Point) -> bool:
        """To the nearest few units in y, so that many points share the work of one row."""
        y = round(point.imag / 6) * 6
        if y not in self._rows:
            self._rows[y] = self._row(y)
        edges, windings = self._rows[y]
        return windings[bisect_left(edges, point.real)] != 0

    def _row(self, y: int) -> tuple[list[float], list[int]]:
        """Where it meets the rings, and how many of them it is within before and after each."""
        met = sorted(
            (a.real + (y - a.imag) / (b - a).imag * (b - a).real, 1 if b.imag > a.imag else -1)
            for a, b in self._bands[y // BAND]
            if (a.imag > y) != (b.imag > y)
        )
        return [x for x, _ in met], list(accumulate((turn for _, turn in met), initial=0))


def curve(points: Polyline, step: float, *, closed: bool = False) -> list[Point]:
    """A smooth line through the points, with a point of its own about every `step`."""
    first, last = points[0], points[-1]
    padded = [last, *points, *points[:2]] if closed else [first, *points, last]
    line: list[Point] = []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leaving, arriving = start + _handle(before, start, end), end - _handle(start, end, after)
        steps = min(ceil(abs(end - start) / step), MOST_STEPS) or 1
        line += (_bezier(start, leaving, arriving, end, n / steps) for n in range(steps))
    return line if closed else [*line, last]


def _handle(before: Point, point: Point, after: Point) -> Point:
    """Kept within the shorter side, or a long side would throw a loop into its neighbour."""
    shorter = min(abs(point - before), abs(after - point))
    return (unit(point - before) + unit(after - point)) * shorter / 5


def _bezier(a: Point, b: Point, c: Point, d: Point, t: float) -> Point:
    s = 1 - t
    return s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d
