"""Names on a map: the room that one takes, and finding each a spot where it hides nothing."""

from collections.abc import Hashable, Iterable, Sequence
from textwrap import wrap
from typing import Final, NamedTuple, Protocol, TypeVar

from condotta.web.cartography.geometry import Box, Point
from condotta.web.cartography.grid import Grid
from condotta.web.cartography.typeface import ems

# In ems.
LEADING: Final = 0.9
ASCENT: Final = 0.7


class Label(NamedTuple):
    lines: Sequence[str]
    size: int
    box: Box

    @property
    def boxes(self) -> tuple[Box, ...]:
        return (self.box,)

    @property
    def baselines(self) -> list[tuple[int, int, str]]:
        """Each line, after the x and y of its baseline's middle."""
        x, first = round(self.box.middle.real), self.box.top + self.size * ASCENT
        lines = enumerate(self.lines)
        return [(x, round(first + n * self.size * LEADING), line) for n, line in lines]


class Placed(Protocol):
    @property
    def boxes(self) -> tuple[Box, ...]: ...


KeyT = TypeVar("KeyT", bound=Hashable)
PlacedT = TypeVar("PlacedT", bound=Placed)


def label(name: str, longest_line: int, size: int, top: Point = 0) -> Label:
    """`top` is the middle of its upper edge."""
    lines = wrap(name, longest_line) or [name]
    half = size * max(map(ems, lines)) / 2
    return Label(lines, size, Box(-half, 0, half, size * LEADING * len(lines)).moved(top))


def first_free(spots: Sequence[PlacedT], taken: Grid[Hashable]) -> PlacedT:
    """Where none is free, the one that hides least."""
    best, least = spots[0], float("inf")
    for spot in spots:
        hidden = sum(box.overlap(other) for box in spot.boxes for other in taken.near(box).values())
        if not hidden:
            return spot
        if hidden < least:
            best, least = spot, hidden
    return best


def place(
    turns: Iterable[tuple[KeyT, Sequence[PlacedT]]], fixed: Iterable[Box]
) -> dict[KeyT, PlacedT]:
    """At each of its turns, a thing gives up its spot and takes the first of those that is free."""
    chosen: dict[KeyT, PlacedT] = {}
    taken: Grid[Hashable] = Grid({box: box for box in fixed})
    for key, spots in turns:
        for part in range(len(spots[0].boxes)):
            taken.remove((key, part))
        chosen[key] = first_free(spots, taken)
        for part, box in enumerate(chosen[key].boxes):
            taken.put((key, part), box.grown(2))
    return chosen
