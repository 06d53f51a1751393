"""Hills, woods, dunes, waves and a compass rose, wherever the game leaves the paper empty."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import inf, sin
from random import Random
from typing import Final

from condotta.games.impetus.web.cartography.terrain import Terrain
from condotta.web.cartography.geometry import Box, Point, Polyline
from condotta.web.cartography.grid import of_boxes
from condotta.web.cartography.paths import stamps

COMPASS_RADIUS: Final = 74
"""The radius of the compass rose, with its letter."""
STEP: Final = 40
BLEED: Final = 260

SHAPES: Final = {
    "hills": "m-19 8q9-8 15-19q4 6 9 11l5-6q5 8 11 14",
    "slopes": "m-4-11q6 10 15 19h-13l2-8zm14 5q5 8 11 14h-7z",
    "woods": "m-7 9v-5c-9 0-6-14 0-14s9 14 0 14m14 8v-4c-8 0-5-12 0-12s8 12 0 12",
    "dunes": "m-15 3q9-9 16-5t14 4m-14-4q0 4-5 7",
    "waves": "m-15 0q5 5 10 0q5 5 10 0q5 5 10 0",
}


def compass(frame: Box, terrain: Terrain, marks: Sequence[Box], tracks: Polyline) -> Point:
    """The clearest spot along the edge of the map, and the lowest among equals."""
    inner, lines = frame.grown(-COMPASS_RADIUS - 8), [*tracks, *filter(frame.holds, terrain.shore)]

    def clearance(point: Point) -> float:
        from_marks = min(box.distance(point) for box in marks)
        from_lines = min((abs(point - each) for each in lines), default=inf)
        return min(from_marks, from_lines, COMPASS_RADIUS * 1.4)

    across = [inner.left + inner.width * n / 8 for n in range(9)]
    down = [inner.bottom - inner.height * n / 8 for n in range(9)]
    edge = [*product(across, down[::8]), *product(across[::8], down)]
    return max((complex(x, y) for x, y in edge), key=clearance)


def scatter(frame: Box, terrain: Terrain, marks: Sequence[Box], tracks: Polyline) -> dict[str, str]:
    """Path data for each kind of ornament."""
    busy = {_square(point) for point in (*tracks, *terrain.shore)}
    found: dict[str, list[Point]] = defaultdict(list)
    rng = Random(0)
    covered = of_boxes(marks)
    for point in _grid(frame.grown(BLEED), rng):
        around = (_square(point + complex(x, y)) for x in (-16, 0, 16) for y in (-12, 0, 12))
        clear = busy.isdisjoint(around) and all(
            box.distance(point) > 18 for box in covered.within(18, point)
        )
        if clear and (kind := _kind(point, terrain, rng.random())):
            found[kind].append(point)
    found["slopes"] = found["hills"]
    return {kind: stamps(SHAPES[kind], points) for kind, points in found.items()}


def _square(point: Point) -> tuple[float, float]:
    return point.real // 16, point.imag // 16


def _grid(area: Box, rng: Random) -> Iterator[Point]:
    rows, columns = int(area.height / STEP / 0.7), int(area.width / STEP)
    for row, column in product(range(rows), range(columns)):
        x, y = column + row % 2 / 2 + rng.uniform(-0.2, 0.2), row + rng.uniform(-0.2, 0.2)
        yield area.corners[0] + STEP * complex(x, y * 0.7)


def _kind(point: Point, terrain: Terrain, chance: float) -> str | None:
    """A slow swell gathers hills on its crests and woods in its troughs."""
    swell = sin(point.real / 83 + 2 * sin(point.imag / 131)) * sin(point.imag / 67 + 1)
    if chance > 0.08 and abs(swell) < 0.42:
        return None
    if terrain.is_sea(point):
        return "waves" if chance < 0.06 else None
    if terrain.deserts.holds(point):
        return "dunes" if chance < 0.15 else None
    return "hills" if swell > 0 else "woods"
