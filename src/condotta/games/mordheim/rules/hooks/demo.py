"""The moment at which a visitor takes over the demo."""

from typing import Final

from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.engine.game import Game
from condotta.kernel.hooks.demos import Demo
from condotta.kernel.values import Seat


def _declares_last(game: Game[CampaignSetup, Campaign], seat: Seat) -> bool:
    """A turn has been played, the others' attacks are on the map, and the seat keeps a ledger."""
    campaign = game.position.state
    return bool(
        (campaign.turn, campaign.phase, campaign.order[-1:]) == (2, "declarations", (seat,))
        and campaign.fights
        and campaign.warbands[seat].roster.depth == "ledger"
    )


DEMO: Final = Demo("mordheim", 4, _declares_last, is_too_late=lambda campaign: campaign.turn > 2)
