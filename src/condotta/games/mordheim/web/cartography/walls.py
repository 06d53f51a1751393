"""The city wall: a gate by each camp, an opening for the river, and a breach here and there."""

from typing import Final, NamedTuple

from condotta.web.cartography import paths
from condotta.web.cartography.geometry import Point, Polyline, crossings, sides, unit

# Half the width of each opening.
WATER_GATE: Final = 26
BREACH: Final = 17
GATE_REACH: Final = 130
"""A camp further from the wall than this has no gate."""
RUBBLE: Final = "m-8-3h3m6-5 2 2m-4 6h3m5 3 2-1m-13 6 2 1m5 4h1"


class Wall(NamedTuple):
    curtain: str
    rubble: str
    towers: list[str]
    gates: list[str]
    """The transform of each."""


def draw_wall(ring: Polyline, river: Polyline, camps: Polyline) -> Wall:
    curtain, breaches, towers = [], [], list(ring)
    gates = _gates(ring, camps)
    for n, (start, end) in enumerate(sides(ring)):
        if (ford := next(crossings(start, end, river), None)) is not None:
            before, after = _opening(ford, end - start, WATER_GATE)
            towers = [*(at for at in towers if abs(at - ford) > 2 * WATER_GATE), before, after]
        elif n % 3 == 1 and abs(end - start) > 8 * BREACH:
            breaches.append(start + (end - start) * (0.4 + n % 2 / 5))
            before, after = _opening(breaches[-1], end - start, BREACH)
        else:
            before = after = end
        curtain += [paths.polyline([start, before]), paths.polyline([after, end])]
    return Wall(
        "".join(curtain),
        paths.stamps(RUBBLE, breaches),
        [paths.pair(paths.whole(at)) for at in towers if at not in gates],
        [paths.placed(at, outwards) for at, outwards in gates.items()],
    )


def _opening(at: Point, along: Point, half: float) -> tuple[Point, Point]:
    return at - unit(along) * half, at + unit(along) * half


def _gates(ring: Polyline, camps: Polyline) -> dict[Point, Point]:
    """The corner nearest to each camp, and the way that it faces."""
    gates = {}
    for camp in camps:
        distance, n = min((abs(corner - camp), n) for n, corner in enumerate(ring))
        if distance < GATE_REACH:
            before, here, after = ring[n - 1], ring[n], ring[(n + 1) % len(ring)]
            gates[here] = (unit(here - before) + unit(after - here)) * -1j
    return gates
