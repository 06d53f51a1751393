"""What the edits to the map, the armies and the realms' relations have in common."""

from abc import abstractmethod

from condotta.games.impetus.rules.diplomacy.offers import drop_dead_offers
from condotta.games.impetus.rules.edits.agenda import go_on
from condotta.games.impetus.rules.edits.displaced_armies import lodge_the_displaced
from condotta.games.impetus.rules.edits.edit_diff import Upheaval
from condotta.games.impetus.rules.events import CampaignEvent
from condotta.games.impetus.rules.setup import CampaignSetup
from condotta.games.impetus.rules.state import Campaign
from condotta.games.impetus.rules.year.scores import announce_scores, totals
from condotta.kernel.edits import Agenda, Edit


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
