"""SVG path data, kept short: the map is sent again at every move."""

from cmath import phase
from collections.abc import Iterable
from itertools import pairwise
from math import degrees

from condotta.web.cartography.geometry import Point, Polyline, sides


def pair(point: Point) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def whole(point: Point) -> Point:
    return complex(round(point.real), round(point.imag))


def polyline(line: Polyline) -> str:
    return f"M{pair(whole(line[0]))}l" + _joined(b - a for a, b in pairwise(map(whole, line)))


def outline(ring: Polyline) -> str:
    """Nothing, if it encloses nothing."""
    return f"{polyline(ring)}z" if len(ring) > 2 else ""


def rounded(line: Polyline) -> str:
    """A line that keeps its ends and cuts every corner."""
    points = [whole(point) for point in line]
    middles = [(a + b) / 2 for a, b in pairwise(points)]
    if len(middles) < 2:
        return polyline(line)
    return f"M{pair(points[0])}L{pair(middles[0])}{_arcs(points[1], middles)}L{pair(points[-1])}"


def loop(ring: Polyline) -> str:
    """A ring with every corner cut."""
    points = [whole(point) for point in ring]
    middles = [(a + b) / 2 for a, b in sides(points)]
    return f"M{pair(middles[0])}{_arcs(points[1], [*middles, middles[0]])}z"


def placed(at: Point, heading: Point) -> str:
    """The transform for a drawing that heads to the right."""
    return f"translate({pair(whole(at))}) rotate({degrees(phase(heading)):.0f})"


def stamps(shape: str, points: Iterable[Point]) -> str:
    """A shape in relative commands, repeated at each point."""
    return "".join(f"M{pair(whole(point))}{shape}" for point in points)


def _arcs(corner: Point, middles: Polyline) -> str:
    """SVG mirrors each control point in the middle of a side, which gives the next corner."""
    first = _joined([corner - middles[0], middles[1] - middles[0]])
    rest = _joined(b - a for a, b in pairwise(middles[1:]))
    return f"q{first}t{rest}" if rest else f"q{first}"


def _joined(points: Iterable[Point]) -> str:
    return " ".join(map(pair, points)).replace(" -", "-")
