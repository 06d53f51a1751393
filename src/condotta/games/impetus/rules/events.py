"""The base class of the campaign's events."""

from typing import ClassVar

from condotta.games.impetus.rules.setup import CampaignSetup
from condotta.kernel.events import Event


class CampaignEvent(Event[CampaignSetup]):
    """Most are routine, and only for the log. Those that are news say for whom."""

    concerns: ClassVar[tuple[str, ...]] = ()
    blanks: ClassVar[dict[str, str]] = {"realm": "seat", "points": "prestige"}
