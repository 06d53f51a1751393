"""The two armies drawn up face to face, in place of a board that is on somebody's table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from condotta.games.baltic.web.armies import Army
from condotta.games.baltic.web.counters import Counter

PER_ROW: Final = 10
PITCH: Final = 76
NAME_ROOM: Final = 56


class BattleLines:
    """Lost units keep their places, so that the picture never changes size."""

    def __init__(self, near: Army, far: Army) -> None:
        self.places: list[tuple[Counter, int, int]] = []
        self.height = NAME_ROOM
        self._draw_up(far.counters, bearing=180)
        self.height += PITCH // 2
        self._draw_up(near.counters, bearing=0)
        self.height += NAME_ROOM
        self.names = [(far, 38), (near, self.height - 20)]

    def _draw_up(self, counters: Sequence[Counter], bearing: int) -> None:
        for first in range(0, len(counters), PER_ROW):
            rank = counters[first : first + PER_ROW]
            for file, counter in enumerate(rank):
                x = PITCH * (2 * file + 1 - len(rank)) // 2
                self.places.append((replace(counter, bearing=bearing), x, self.height + PITCH // 2))
            self.height += PITCH
