"""Camps are drawn by lot, and the starting areas are picked in turn."""

from typing import Final

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.setup import AreaId, CampaignSetup
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.turn.events import AreaDrafted, CampDrawn
from condotta.kernel.errors import Refusal
from condotta.kernel.steps import Choice, Shuffle, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say, say_counted

CLOSED_CAMP: Final = Refusal("base-camp", say("A camp is open only to its own warband."))
TAKEN: Final = Refusal("territory-draft", say("It has been picked already."))
NOT_ADJACENT: Final = Refusal("territory-draft", say("Pick next to your own areas while you can."))


def areas_per_warband(setup: CampaignSetup) -> int:
    equal = len(setup.districts) // len(setup.warbands)
    return min(setup.options.areas_each or equal, equal)


def assign_camp(campaign: Campaign, seat: Seat, camp: AreaId) -> None:
    warband = campaign.warbands[seat]
    warband.camp = warband.at = camp
    campaign.holders[camp] = seat
    campaign.announce(CampDrawn(seat, camp))


def _areas_left(campaign: Campaign) -> int:
    return len(campaign.setup.districts) + len(campaign.warbands) - len(campaign.holders)


class DrawCamps(Shuffle[Campaign], tag="draw_camps"):
    """The draft goes by the camps' letters, there and back again."""

    clause = "base-camp"

    def items(self, campaign: Campaign) -> tuple[AreaId, ...]:
        return campaign.setup.camps

    def then(self, campaign: Campaign, camps: tuple[AreaId, ...]) -> Steps:
        for seat, camp in zip(campaign.warbands, camps, strict=False):
            assign_camp(campaign, seat, camp)
        holders, rounds = campaign.holders, areas_per_warband(campaign.setup)
        campaign.phase = "draft"
        campaign.order = tuple(holders[camp] for camp in campaign.setup.camps if camp in holders)
        return [
            DraftArea(seat, rounds - done)
            for done in range(rounds)
            for seat in campaign.order[:: -1 if done % 2 else 1]
        ]


class DraftArea(Choice[Campaign, AreaId], tag="draft_area"):
    clause = "territory-draft"
    picks_left: int

    def lapsed(self, campaign: Campaign) -> bool:
        """The organiser may have given the last ones away."""
        return not _areas_left(campaign)

    def prompt(self, campaign: Campaign) -> Phrase:
        return say_counted(
            "Pick a starting area: {count} to go.",
            "Pick your starting areas, one at a time: {count} to go.",
            self.picks_left,
        )

    def options(self, campaign: Campaign) -> list[AreaId]:
        """The neighbours come first, so that the default pick is never isolated needlessly."""
        setup, holders = campaign.setup, campaign.holders
        seat, targets = self.seat, setup.targets
        near = {
            area
            for own, holder in holders.items()
            if holder == seat
            for area in targets[own]
            if area not in holders
        }
        if near and setup.options.drafted_areas == "adjacent":
            return setup.in_order(near)
        apart = [area for area in setup.districts if area not in holders and area not in near]
        return [*setup.in_order(near), *apart]

    def forced(self, campaign: Campaign) -> AreaId | None:
        return self.options(campaign)[0] if _areas_left(campaign) == 1 else None

    def label(self, campaign: Campaign, area: AreaId) -> Words:
        page = campaign.setup.area[area]
        worth = words.points(page.worth(campaign.warbands[self.seat].kind))
        return Phrase("{area}, {worth}", {"area": page.name, "worth": worth})

    def obstacles(self, campaign: Campaign) -> dict[str, Refusal]:
        legal = set(self.options(campaign))
        return {
            area.id: CLOSED_CAMP
            if area.camp
            else TAKEN
            if area.id in campaign.holders
            else NOT_ADJACENT
            for area in campaign.setup.areas
            if area.id not in legal
        }

    def why_not(self, campaign: Campaign, area: AreaId) -> Refusal | None:
        return self.obstacles(campaign).get(area)

    def then(self, campaign: Campaign, area: AreaId) -> Steps:
        campaign.holders[area] = self.seat
        campaign.announce(AreaDrafted(self.seat, area))
        return []
