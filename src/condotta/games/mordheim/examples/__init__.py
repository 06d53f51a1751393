"""Campaigns that are ready to play."""

from msgspec.structs import replace

from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.kernel.ruleset import Example
from condotta.kernel.words import say


def _first_warbands(setup: CampaignSetup, players: int) -> CampaignSetup:
    return replace(setup, warbands=setup.warbands[:players])


EXAMPLES = (
    Example(
        "mordheim",
        say("The Ruins of Aschenfurt"),
        say("A fallen city of forty districts astride a river, with a camp at each of its gates."),
        range(2, 9),
        4,
        __name__,
        "aschenfurt.toml",
        _first_warbands,
    ),
)
