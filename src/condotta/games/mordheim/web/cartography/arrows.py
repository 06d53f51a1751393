"""Bends an attack's arrow round the lettering, the flags and the arrows drawn before it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile, product, takewhile
from typing import Final, NamedTuple

from condotta.web.cartography import paths
from condotta.web.cartography.geometry import Box, Point, unit
from condotta.web.cartography.polygons import Edge, encloses

BENDS: Final = (0.03, 0.14, 0.26, 0.4, 0.55, 0.7)
"""How far it may swing out, as a share of the way."""
LANES: Final = (0, 16, 30)
"""How far to that side it may start and end."""
STEPS: Final = 36
LENGTH: Final = 85
"""Any shorter, and it is easily missed."""
HEAD: Final = 26
BARB: Final = 16
SHAFT: Final = 7
"""Half its width at the head."""
BADGE: Final = 11

# What a course pays for its faults. A unit of length that it lacks costs 1.
COVERING: Final = 14
POINTING_ELSEWHERE: Final = 60
FULL_BEND: Final = 55
STARTING_OUTSIDE: Final = 25
ENDING_OUTSIDE: Final = 120


class End(NamedTuple):
    """An area: its square, its ground, and all that stands there."""

    at: Point
    ground: tuple[Edge, ...]
    boxes: tuple[Box, ...]


class Course(NamedTuple):
    shaft: tuple[Point, ...]
    tip: Point

    @property
    def tail(self) -> Point:
        return self.shaft[0]

    @property
    def head(self) -> tuple[Point, Point, Point]:
        neck = self.shaft[-1]
        barb = unit(self.tip - neck) * BARB * 1j
        return neck + barb, self.tip, neck - barb

    @property
    def outline(self) -> str:
        """The shaft swells towards the head."""
        ahead = [*self.shaft[1:], self.tip]
        edges = [
            (at, unit(onward - at) * 1j * SHAFT * (0.6 + 0.4 * n / len(ahead)))
            for n, (at, onward) in enumerate(zip(self.shaft, ahead, strict=True))
        ]
        right, left = [at + out for at, out in edges], [at - out for at, out in edges]
        return f"M{' '.join(map(paths.pair, [*right, *self.head, *reversed(left)]))}z"

    @property
    def boxes(self) -> list[Box]:
        """The room that it takes."""
        return [Box.around([at]).grown(BADGE) for at in (*self.shaft[::2], *self.head)]


@lru_cache(maxsize=512)
def best_course(origin: End, target: End, taken: tuple[Box, ...]) -> Course:
    """Remembered, because a turn's arrows are drawn for every reader at every move."""
    middle, reach = (origin.at + target.at) / 2, abs(target.at - origin.at)
    near = [box for box in taken if box.distance(middle) < reach]
    costs = {
        course: _penalty(course, origin, target, near) + FULL_BEND * bend + lane / 3
        for bend, lane, direction in product(BENDS, LANES, (1, -1))
        for course in [_course(origin, target, bend * direction, lane * direction)]
    }
    return min(costs, key=costs.__getitem__)


def _penalty(course: Course, origin: End, target: End, near: Sequence[Box]) -> float:
    others = [box for box in near if box not in target.boxes]
    return (
        max(LENGTH - abs(course.tip - course.tail), 0)
        + COVERING * sum(_is_within(SHAFT / 2, at, near) for at in (*course.shaft, *course.head))
        + POINTING_ELSEWHERE * _is_within(BADGE, course.tip, others)
        + STARTING_OUTSIDE * (not encloses(origin.ground, course.tail))
        + ENDING_OUTSIDE * (not encloses(target.ground, course.tip))
        + abs(course.tip - target.at) / 2
    )


def _is_within(reach: float, point: Point, boxes: Sequence[Box]) -> bool:
    return any(box.distance(point) < reach for box in boxes)


def _course(origin: End, target: End, bend: float, lane: float) -> Course:
    """The open stretch of a parabola between the two."""
    way = target.at - origin.at
    start, bow = origin.at + unit(way) * lane * 1j, way * bend * 4j
    line = (start + (way + bow * (1 - n / STEPS)) * n / STEPS for n in range(STEPS))
    leaving = dropwhile(lambda at: _is_within(BADGE, at, origin.boxes), line)
    stretch = list(takewhile(lambda at: not _is_within(2, at, target.boxes), leaving))
    tip = stretch[-1] if stretch else origin.at + way / 2
    shaft = tuple(at for at in stretch if abs(at - tip) >= HEAD)
    return Course(shaft or (tip - unit(way) * HEAD,), tip)
