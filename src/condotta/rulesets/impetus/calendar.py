"""The frame of the campaign: its opening, its years and their seasons."""

from condotta.kernel.steps import Act, Chapter, Step, Steps
from condotta.kernel.values import Seat
from condotta.rulesets.impetus.diplomacy import OpenDiplomacy
from condotta.rulesets.impetus.events.calendar import SeasonBegan
from condotta.rulesets.impetus.placement import Muster
from condotta.rulesets.impetus.records import Season
from condotta.rulesets.impetus.rolloff import RollOff
from condotta.rulesets.impetus.scores import EndCampaign
from condotta.rulesets.impetus.setup import CampaignSetup, CityId
from condotta.rulesets.impetus.state import Campaign, Realm
from condotta.rulesets.impetus.supply import EndOfSeasonSupply
from condotta.rulesets.impetus.turn import BeginTurn
from condotta.rulesets.impetus.winter import Winter


def begin(setup: CampaignSetup) -> tuple[Campaign, list[Step[Campaign]]]:
    realms, holders = {}, dict[CityId, Seat]()
    for start in setup.realms:
        army = setup.lists[start.seat]
        general = next(unit for unit in army if setup.units[unit].general)
        realms[start.seat] = Realm(army, general, start.capital)
        holders |= dict.fromkeys((start.capital, *start.provinces), start.seat)
    campaign = Campaign(realms, holders, sieges={}, roll_off={}, setup=setup)
    centre = [] if setup.centre is None else [RollOff("centre", tuple(realms))]
    return campaign, [*centre, *open_season(1, "spring")]


def open_season(year: int, season: Season) -> list[Step[Campaign]]:
    return [Chapter(f"{year}/{season}"), BeginSeason(year, season)]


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
