"""The frame of the campaign: its opening, its years and their seasons."""

from typing import Literal, TypeAlias

from condotta.kernel.steps import Act, Chapter, Fork, Roll, Step, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.diplomacy import OpenDiplomacy
from condotta.rulesets.impetus.events.calendar import (
    CentreWon,
    OrderRolled,
    RollOffTied,
    SeasonBegan,
)
from condotta.rulesets.impetus.placement import Muster
from condotta.rulesets.impetus.records import Season
from condotta.rulesets.impetus.scores import EndCampaign
from condotta.rulesets.impetus.setup import CampaignSetup, CityId
from condotta.rulesets.impetus.state import Campaign, Realm
from condotta.rulesets.impetus.supply import EndOfSeasonSupply
from condotta.rulesets.impetus.turn import BeginTurn
from condotta.rulesets.impetus.winter import Winter

Prize: TypeAlias = Literal["centre", "first_turn"]


def begin(setup: CampaignSetup) -> tuple[Campaign, list[Step[Campaign]]]:
    realms, holders = {}, dict[CityId, Seat]()
    for start in setup.realms:
        army = setup.lists[start.seat]
        general = next(unit for unit in army if setup.units[unit].general)
        realms[start.seat] = Realm(army, general, start.capital)
        holders |= dict.fromkeys((start.capital, *start.provinces), start.seat)
    campaign = Campaign(setup, realms, holders, sieges={}, roll_off={})
    centre = [] if setup.centre is None else [RollOff("centre", tuple(realms))]
    return campaign, [*centre, *open_season(1, "spring")]


def open_season(year: int, season: Season) -> list[Step[Campaign]]:
    return [Chapter(f"{year}/{season}"), BeginSeason(year, season)]


class RollOff(Act[Campaign], tag="roll_off"):
    """Everyone rolls a D6 for the prize."""

    clause = "turn-order"
    prize: Prize
    seats: tuple[Seat, ...]

    def run(self, campaign: Campaign) -> Steps:
        rolls = {f"roll-{seat}": [RollFor(seat, self.prize)] for seat in self.seats}
        return Fork(rolls, then=[AwardPrize(self.prize)])


class RollFor(Roll[Campaign], tag="roll_for"):
    clause = "turn-order"
    prize: Prize

    def subject(self, campaign: Campaign) -> str:
        return f"{self.prize}/{self.seat}"

    def prompt(self, campaign: Campaign) -> Phrase:
        if self.prize == "centre":
            return say("Roll for the central city: the highest takes it.")
        return say("Roll for the year's order of play: the highest goes first.")

    def then(self, campaign: Campaign, roll: int) -> Steps:
        campaign.roll_off[self.seat] = roll
        return []


class AwardPrize(Act[Campaign], tag="award_prize"):
    """Only the tied leaders roll again. After the first player, the rest follow clockwise."""

    clause = "turn-order"
    prize: Prize

    def run(self, campaign: Campaign) -> Steps:
        rolls, campaign.roll_off = campaign.roll_off, {}
        seats, highest = list(campaign.realms), max(rolls.values())
        leaders = tuple([seat for seat in seats if rolls.get(seat) == highest])
        if len(leaders) > 1:
            campaign.announce(RollOffTied(leaders))
            return [RollOff(self.prize, leaders)]
        if self.prize == "first_turn":
            first = seats.index(leaders[0])
            campaign.order = (*seats[first:], *seats[:first])
            campaign.announce(OrderRolled(campaign.order))
        elif (centre := campaign.setup.centre) is not None:
            campaign.holders[centre] = leaders[0]
            campaign.announce(CentreWon(leaders[0], centre))
        return []


class BeginSeason(Act[Campaign], tag="begin_season"):
    clause = "campaign-length"
    year: int
    season: Season

    def run(self, campaign: Campaign) -> Steps:
        campaign.year, campaign.season = self.year, self.season
        campaign.announce(SeasonBegan(self.year, self.season))
        for realm in campaign.realms.values():
            realm.attacked, realm.sent = False, ()
        if self.season == "winter":
            return [Winter(), *open_season(self.year + 1, "spring")]
        if self.season != "spring":
            return [OpenDiplomacy(), TakeTurns()]
        campaign.phase = "preparation"
        order = RollOff("first_turn", tuple(campaign.realms))
        return [order, Muster(), OpenDiplomacy(), TakeTurns()]


class TakeTurns(Act[Campaign], tag="take_turns"):
    """One turn each."""

    clause = "turn-order"

    def run(self, campaign: Campaign) -> Steps:
        return [*map(BeginTurn, campaign.order), EndSeason()]


class EndSeason(Act[Campaign], tag="end_season"):
    """The last winter could change no score, so it is not played."""

    clause = "campaign-length"

    def run(self, campaign: Campaign) -> Steps:
        if campaign.in_last_season:
            return [EndCampaign()]
        following: dict[Season, Season] = {"spring": "summer", "summer": "autumn"}
        season = following.get(campaign.season, "winter")
        return [EndOfSeasonSupply(), *open_season(campaign.year, season)]
