"""The moment at which a visitor takes over the demo."""

from typing import Final

from condotta.kernel.demos import Demo
from condotta.kernel.game import Game
from condotta.kernel.values import Seat
from condotta.rulesets.impetus.checks import PROVINCES
from condotta.rulesets.impetus.setup import CampaignSetup
from condotta.rulesets.impetus.state import Campaign
from condotta.rulesets.impetus.turn import Attack


def _may_invade(game: Game[CampaignSetup, Campaign], seat: Seat) -> bool:
    """Others have fought already; the seat is free, has lost nothing, and may attack."""
    campaign = game.position.state
    realm = campaign.realms[seat]
    return (
        realm.lord is None
        and realm.army == campaign.setup.lists[seat]
        and len(campaign.cities(seat)) > PROVINCES
        and any(other.fought for other in campaign.realms.values())
        and any(isinstance(order, Attack) for q in game.questions(seat) for order in q.choices)
    )


DEMO: Final = Demo("impetus", 4, _may_invade, is_too_late=lambda campaign: campaign.year > 1)
