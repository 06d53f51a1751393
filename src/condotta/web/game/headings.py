"""The season or turn that each line of the log belongs to."""

from bisect import bisect_right
from typing import Final

from condotta.club.models import Line, Play, Role
from condotta.club.play import log
from condotta.kernel.words import Phrase, say

OPENING: Final = say("The opening")


class Headings:
    """Lines are kept as they were written, and a correction writes new ones for earlier turns."""

    def __init__(self, role: Role, play: Play) -> None:
        kinds = [kind for kind in play.ruleset.events if kind.heading]
        lines = sorted(log.visible_of_kinds(role, kinds), key=_place_in_play)
        self._places = [_place_in_play(line) for line in lines]
        self._titles = [OPENING, *(log.read(role.game, n).sentence(play.setup) for n in lines)]

    def over(self, line: Line, previous: Phrase | None) -> Phrase | None:
        """`previous` is the heading of the line written before it, if that is known."""
        if line.void and previous:
            return previous
        if not self._places:
            return None
        if line.entry_id and not line.void:
            return self._titles[bisect_right(self._places, _place_in_play(line))]
        # An announcement goes under the furthest turn that the game had reached.
        reached = [n for n, (_, written) in enumerate(self._places, 1) if written < line.id]
        if previous in self._titles:
            reached.append(self._titles.index(previous))
        return self._titles[max(reached, default=0)]


def _place_in_play(line: Line) -> tuple[int, int]:
    return line.entry_id or 0, line.id
