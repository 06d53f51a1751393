"""What the edits to the map, the armies and the realms' relations have in common."""

from abc import abstractmethod

from condotta.games.impetus.rules.diplomacy.offers import withdraw_void_offers
from condotta.games.impetus.rules.edits.agenda import repair_agenda
from condotta.games.impetus.rules.edits.displaced_armies import relocate_displaced
from condotta.games.impetus.rules.edits.edit_diff import EditDiff
from condotta.games.impetus.rules.events import CampaignEvent
from condotta.games.impetus.rules.setup import CampaignSetup
from condotta.games.impetus.rules.state import Campaign
from condotta.games.impetus.rules.year.scores import announce_scores, totals
from condotta.kernel.edits import Agenda, Edit


class PositionEdit(Edit[CampaignSetup, Campaign]):
    """An edit that may displace an army, or make a pending step invalid."""

    blanks = CampaignEvent.blanks

    @abstractmethod
    def change(self, campaign: Campaign, /) -> None: ...

    def apply(self, campaign: Campaign, agenda: Agenda, /) -> None:
        diff = EditDiff(campaign.copy(), campaign)
        self.change(campaign)
        relocate_displaced(diff)
        withdraw_void_offers(campaign)
        if campaign.phase != "over":
            repair_agenda(diff, agenda)
        elif totals(campaign) != totals(diff.before):
            announce_scores(campaign)
