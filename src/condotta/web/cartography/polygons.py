"""Convex polygons, and the cuts that make smaller ones. Their corners run clockwise on the page."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from condotta.web.cartography.geometry import Point, Polyline, cross, dot, sides, unit


class Edge(NamedTuple):
    start: Point
    end: Point
    beyond: str | None = None
    """The site on the other side, in a Voronoi cell."""

    @property
    def along(self) -> Point:
        return self.end - self.start


Polygon: TypeAlias = list[Edge]


def polygon(ring: Polyline) -> Polygon:
    return [Edge(*ends) for ends in sides(ring)]


def corners(shape: Polygon) -> list[Point]:
    return [side.start for side in shape]


def area(shape: Polygon) -> float:
    return sum(cross(side.start, side.end) for side in shape) / 2


def encloses(shape: Iterable[Edge], point: Point) -> bool:
    return all(cross(side.along, point - side.start) >= 0 for side in shape)


def hull(points: Iterable[Point]) -> Polygon:
    """The smallest that holds them all."""
    ordered = sorted(set(points), key=lambda point: (point.real, point.imag))
    return polygon([*_half_hull(ordered), *_half_hull(ordered[::-1])])


def inset(shape: Polygon, by: float) -> Polygon:
    inner = shape
    for side in shape:
        outwards = unit(side.along) * -1j
        inner = cut(inner, side.start - outwards * by, outwards)
    return inner


def cut(shape: Polygon, at: Point, away: Point, beyond: str | None = None) -> Polygon:
    """What is left when all that lies `away` from a line through `at` is cut off."""
    kept = [part for side in shape if (part := _near_part(side, at, away))]
    closed: Polygon = []
    for side, following in zip(kept, [*kept[1:], *kept[:1]], strict=True):
        closed.append(side)
        if side.end != following.start:
            closed.append(Edge(side.end, following.start, beyond))
    return closed


def _near_part(side: Edge, at: Point, away: Point) -> Edge | None:
    start, end = dot(side.start - at, away), dot(side.end - at, away)
    if start <= 0 and end <= 0:
        return side
    if start >= 0 and end >= 0:
        return None
    crossing = side.start + (side.end - side.start) * start / (start - end)
    return side._replace(end=crossing) if start < 0 else side._replace(start=crossing)


def _half_hull(ordered: Polyline) -> list[Point]:
    chain: list[Point] = []
    for point in ordered:
        while len(chain) > 1 and cross(chain[-1] - chain[-2], point - chain[-1]) <= 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]
