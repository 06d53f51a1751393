"""What can happen in a campaign, and the sentence that tells of it."""

from typing import ClassVar

from condotta.kernel.events import Event
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words
from condotta.rulesets.mordheim import words
from condotta.rulesets.mordheim.setup import AreaId, CampaignSetup


class CampaignEvent(Event[CampaignSetup]):
    """Most are routine, and only for the log. Those that are news say for whom."""

    concerns: ClassVar[tuple[str, ...]] = ()


class OfWarband(CampaignEvent):
    seat: Seat

    def told(self, setup: CampaignSetup, phrase: Phrase, **values: Words) -> Phrase:
        """Fills in `{warband}`, and any other blanks."""
        return phrase.about(warband=setup.seat_names[self.seat], **values)


class AtPlace(OfWarband):
    """Fights are open side by side, so each of their lines says where it belongs."""

    area: AreaId | None

    def told(self, setup: CampaignSetup, phrase: Phrase, **values: Words) -> Phrase:
        return OfWarband.told(self, setup, phrase, place=words.place(setup, self.area), **values)
