"""What can happen in a campaign, and the sentence that tells of it."""

from typing import ClassVar

from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.games.mordheim.rules.words import Place
from condotta.kernel.events import Event
from condotta.kernel.values import Seat


class CampaignEvent(Event[CampaignSetup]):
    """Most are routine, and only for the log. Those that are news say for whom."""

    concerns: ClassVar[tuple[str, ...]] = ()
    blanks: ClassVar[dict[str, str]] = {"warband": "seat", "place": "area"}


class OfWarband(CampaignEvent):
    seat: Seat


class AtPlace(OfWarband):
    """Fights are open side by side, so each of their lines says where it belongs."""

    area: Place
