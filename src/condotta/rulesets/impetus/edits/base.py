"""What the edits to the map, the armies and the realms' relations have in common."""

from abc import abstractmethod

from condotta.kernel.edits import Agenda, Edit
from condotta.rulesets.impetus.edits.agenda import go_on
from condotta.rulesets.impetus.edits.lodging import lodge_the_displaced
from condotta.rulesets.impetus.edits.upheaval import Upheaval
from condotta.rulesets.impetus.events import CampaignEvent
from condotta.rulesets.impetus.offers import drop_dead_offers
from condotta.rulesets.impetus.scores import announce_scores, totals
from condotta.rulesets.impetus.setup import CampaignSetup
from condotta.rulesets.impetus.state import Campaign


class UpsettingEdit(Edit[CampaignSetup, Campaign]):
    """One that may displace an army, or take the point out of what is pending."""

    blanks = CampaignEvent.blanks

    @abstractmethod
    def change(self, campaign: Campaign, /) -> None: ...

    def apply(self, campaign: Campaign, agenda: Agenda, /) -> None:
        upheaval = Upheaval(campaign.copy(), campaign)
        self.change(campaign)
        lodge_the_displaced(upheaval)
        drop_dead_offers(campaign)
        if campaign.phase != "over":
            go_on(upheaval, agenda)
        elif totals(campaign) != totals(upheaval.before):
            announce_scores(campaign)
