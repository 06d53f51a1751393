"""What can happen in a campaign, and the sentence that tells of it."""

from typing import TypeAlias

from condotta.kernel.events import Event
from condotta.rulesets.impetus.setup import CampaignSetup

CampaignEvent: TypeAlias = Event[CampaignSetup]
