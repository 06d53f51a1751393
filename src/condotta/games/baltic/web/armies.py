"""An army's losses, threshold and pieces, as the pages show them."""

from dataclasses import dataclass

from condotta.games.baltic.rules.view import SideView
from condotta.games.baltic.rules.words import in_units
from condotta.games.baltic.web.counters import Counter
from condotta.kernel.words import Phrase
from condotta.web.game.sides import Side


@dataclass
class Army:
    state: SideView
    commanders: list[Side]
    counters: list[Counter]
    role: Phrase | None
    """Attacker or defender, once that is chosen."""
    active: bool

    @property
    def name(self) -> str:
        return self.state.name

    @property
    def number(self) -> int:
        return self.commanders[0].number

    @property
    def losses(self) -> str:
        return in_units(self.state.halves_lost)

    @property
    def halves_to_break(self) -> int:
        return 2 * self.state.threshold

    @property
    def gauge(self) -> list[int]:
        """How many halves are filled in each whole unit of the threshold."""
        lost = self.state.halves_lost
        return [max(0, min(2, lost - 2 * whole)) for whole in range(self.state.threshold)]

    @property
    def commands(self) -> list[tuple[Side, list[Counter]]]:
        """Each commander with his own counters."""
        return [
            (commander, [each for each in self.counters if each.piece.owner == commander.role.name])
            for commander in self.commanders
        ]
