"""The base classes of the campaign's events."""

from typing import ClassVar

from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.games.mordheim.rules.words import Place
from condotta.kernel.events import Event
from condotta.kernel.values import Seat


class CampaignEvent(Event[CampaignSetup]):
    """Most are only for the log. Those that are news name the seats in `concerns`."""

    concerns: ClassVar[tuple[str, ...]] = ()
    blanks: ClassVar[dict[str, str]] = {"warband": "seat", "place": "area"}


class OfWarband(CampaignEvent):
    seat: Seat


class AtPlace(OfWarband):
    """Several fights are open at once, so each of their log lines names its area."""

    area: Place
