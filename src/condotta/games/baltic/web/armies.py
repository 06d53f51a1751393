"""An army's losses, threshold and pieces, as the pages show them."""

from dataclasses import dataclass

from condotta.games.baltic.rules.view import SideView
from condotta.games.baltic.rules.words import in_units
from condotta.games.baltic.web.counters import Counter
from condotta.web.game.sides import Side


@dataclass
class Army:
    state: SideView
    commanders: list[Side]
    counters: list[Counter]
    attacks: bool | None
    """Unknown until the roles are chosen."""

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
