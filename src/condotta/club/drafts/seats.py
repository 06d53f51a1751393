"""The seats of a draft, read from its table."""

from collections.abc import Mapping

from condotta.club.models import Game
from condotta.kernel.errors import SaveError
from condotta.kernel.hooks.seating import Seating
from condotta.kernel.ruleset import installed
from condotta.kernel.setup_tables import Table
from condotta.kernel.values import Seat


def seating_of(table: Table) -> Seating:
    """A draft, like a game, cannot be opened once its rule set is uninstalled."""
    ruleset = installed().get(table["ruleset"])
    if ruleset is None or ruleset.seating is None:
        raise SaveError(f"No rule set with a seating is named {table['ruleset']!r}.")
    return ruleset.seating


def seat_entries(table: Table) -> list[Table]:
    """The table's own entries, in seating order."""
    return seating_of(table).entries(table)


def seat_names(game: Game) -> Mapping[Seat, str]:
    """In seating order, whether or not the game has started."""
    if game.started:
        names: Mapping[Seat, str] = game.open().setup.seat_names
        return names
    return {entry["seat"]: entry["name"] for entry in seat_entries(game.draft.table)}
