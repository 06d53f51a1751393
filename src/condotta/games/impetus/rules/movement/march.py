"""Troops on the road, one step at a time, through sea storms and sandstorms."""

from itertools import pairwise
from typing import Literal, TypeAlias

from condotta.games.impetus.rules.diplomacy.relations import lift_siege, reveal_alliance
from condotta.games.impetus.rules.movement import events
from condotta.games.impetus.rules.movement.losses import Cause, LoseUnits
from condotta.games.impetus.rules.movement.passage import was_refused
from condotta.games.impetus.rules.movement.roads import halting_objection
from condotta.games.impetus.rules.movement.supply import check_supply
from condotta.games.impetus.rules.setup import CityId, Path, RouteKind
from condotta.games.impetus.rules.state import Campaign
from condotta.games.impetus.rules.year.placement import reveal_if_hiding
from condotta.kernel.steps import Act, Choice, Roll, Step, Steps
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, Words, say

Purpose: TypeAlias = Literal["move", "attack", "winter", "contingent", "retreat", "step_back"]
AfterStorm: TypeAlias = Literal["go_on", "stop", "turn_back"]


class Leg(Value):
    """One step of a march."""

    always_in_ids = ("index",)
    path: Path
    purpose: Purpose
    index: int = 0

    @property
    def near_end(self) -> CityId:
        return self.path[self.index]

    @property
    def far_end(self) -> CityId:
        return self.path[self.index + 1]

    def route(self, campaign: Campaign) -> RouteKind:
        return campaign.setup.links[self.near_end][self.far_end]

    def has_no_troops(self, campaign: Campaign, seat: Seat) -> bool:
        if self.purpose == "contingent":
            return campaign.contingent(seat) is None
        return not campaign.realms[seat].army

    def following(self) -> "Leg":
        return Leg(self.path, self.purpose, self.index + 1)

    def occasion(self, campaign: Campaign) -> str:
        """Which march, and which of its hazards: the same whatever order and route were chosen."""
        march = {
            "contingent": "contingent",
            "retreat": "retreat",
            "step_back": f"back-from-{self.path[0]}",
        }.get(self.purpose, "march")
        hazard = hazards(campaign, self.path[: self.index + 2])
        return f"{campaign.turn_name}/{march}/{hazard}"


def is_hazardous(campaign: Campaign, route: RouteKind) -> bool:
    """The desert always is; the sea in every season but summer."""
    return route == "desert" or (route == "sea" and campaign.season != "summer")


def hazards(campaign: Campaign, path: Path) -> int:
    links = campaign.setup.links
    return sum(is_hazardous(campaign, links[here][there]) for here, there in pairwise(path))


def risk(campaign: Campaign, seat: Seat, path: Path) -> tuple[int, int, int]:
    """Sorts routes by public facts: the fewest permissions needed, then storms, then steps."""
    hosts = (campaign.holders[city] for city in path[1:-1])
    to_ask = sum(not campaign.are_known_friends(seat, host) for host in hosts)
    return to_ask, hazards(campaign, path), len(path)


def check_way(campaign: Campaign, seat: Seat, path: Path) -> bool:
    """Whether a march to a friendly city can go ahead. Reveals an army that hides there."""
    if was_refused(campaign, seat, path):
        return False
    if campaign.holders[path[-1]] != seat:
        reveal_if_hiding(campaign, path[-1])
    return halting_objection(campaign, seat, path[-1]) is None


def set_out(campaign: Campaign, seat: Seat, path: Path, purpose: Purpose) -> list[Step[Campaign]]:
    """A besieger who marches off lifts his siege, even if he later turns back."""
    if len(path) == 1:
        return []
    lift_siege(campaign, seat)
    campaign.announce(events.Marched(seat, path))
    return [March(seat, Leg(path, purpose))]


def enter(campaign: Campaign, seat: Seat, city: CityId) -> None:
    realm = campaign.realms[seat]
    realm.at, realm.camped = city, False
    reveal_alliance(campaign, seat, campaign.holders[city])


class March(Act[Campaign], tag="march"):
    """The army leaves its place only when it arrives, since a storm may send it back."""

    clause = "march"
    seat: Seat
    leg: Leg

    def lapsed(self, campaign: Campaign) -> bool:
        return self.leg.has_no_troops(campaign, self.seat)

    def run(self, campaign: Campaign) -> Steps:
        path, links = self.leg.path, campaign.setup.links
        for index in range(self.leg.index, len(path) - 1):
            if is_hazardous(campaign, links[path[index]][path[index + 1]]):
                return [RollWeather(self.seat, Leg(path, self.leg.purpose, index))]
        return self._arrive(campaign, path[-1])

    def _arrive(self, campaign: Campaign, city: CityId) -> Steps:
        if self.leg.purpose == "attack":
            realm = campaign.realms[self.seat]
            realm.at, realm.camped = city, True
            return check_supply(campaign, [self.seat])
        if self.leg.purpose != "contingent":
            enter(campaign, self.seat, city)
        return []


class _StormRoll(Roll[Campaign]):
    clause = "sea-storm"
    leg: Leg

    def lapsed(self, campaign: Campaign) -> bool:
        return self.leg.has_no_troops(campaign, self.seat)

    def occasion(self, campaign: Campaign) -> str:
        return self.leg.occasion(campaign)


class RollWeather(_StormRoll, tag="brave_weather"):
    """One die for each hazardous step: a 1 is a storm."""

    def prompt(self, campaign: Campaign) -> Phrase:
        city = campaign.setup.city_names[self.leg.far_end]
        return say("Roll for the weather on the way to {city}: a 1 is a storm.", city=city)

    def then(self, campaign: Campaign, roll: int) -> Steps:
        at_sea, city = self.leg.route(campaign) == "sea", self.leg.far_end
        if roll == 1:
            storm = events.StormStruck if at_sea else events.SandstormStruck
            campaign.announce(storm(self.seat, city))
            return [RollStormLosses(self.seat, self.leg)]
        campaign.announce((events.SeaCrossed if at_sea else events.DesertCrossed)(self.seat, city))
        return [March(self.seat, self.leg.following())]


class RollStormLosses(_StormRoll, tag="count_storm_losses"):
    """A storm takes D6 units. On the way home, or as a contingent, the rest must go on."""

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Roll for the number of units that the storm takes.")

    def then(self, campaign: Campaign, roll: int) -> Steps:
        at_sea, purpose = self.leg.route(campaign) == "sea", self.leg.purpose
        cause: Cause = "sea-storm" if at_sea else "sandstorm"
        losses = LoseUnits(self.seat, roll, cause, purpose == "contingent")
        event = events.StormLosses if at_sea else events.SandstormLosses
        campaign.announce(event(self.seat, min(roll, len(losses.at_risk(campaign)))))
        if purpose in ("winter", "step_back", "contingent"):
            return [losses, March(self.seat, self.leg.following())]
        return [losses, ChooseAfterStorm(self.seat, self.leg)]


class ChooseAfterStorm(Choice[Campaign, AfterStorm], tag="ride_out_storm"):
    """Go on; or stop, at the step's far end if friendly and else its near end; or turn back."""

    clause = "after-storm"
    leg: Leg

    def lapsed(self, campaign: Campaign) -> bool:
        return not campaign.realms[self.seat].army

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("The storm has passed. What now?")

    def options(self, campaign: Campaign) -> list[AfterStorm]:
        if self.leg.purpose == "retreat":
            return ["stop", "go_on"] if self._passes_own_city(campaign) else ["go_on"]
        # Stopping at either end of the whole march is the same as going on or turning back.
        if self.ends_at(campaign, "stop") in self.leg.path[1:-1]:
            return ["turn_back", "stop", "go_on"]
        return ["turn_back", "go_on"]

    def _passes_own_city(self, campaign: Campaign) -> bool:
        """A beaten army never turns back, and stops only in a city of its own."""
        between = self.leg.path[1:-1]
        own = any(campaign.holders[city] == self.seat for city in between)
        return own and self.ends_at(campaign, "stop") in between

    def forced(self, campaign: Campaign) -> AfterStorm | None:
        return self.only_option(campaign)

    def ends_at(self, campaign: Campaign, choice: AfterStorm) -> CityId:
        if choice == "go_on":
            return self.leg.path[-1]
        if choice == "stop":
            for city in (self.leg.far_end, self.leg.near_end):
                if halting_objection(campaign, self.seat, city) is None:
                    return city
        return self.leg.path[0]

    def label(self, campaign: Campaign, choice: AfterStorm) -> Words:
        city = campaign.setup.city_names[self.ends_at(campaign, choice)]
        return {
            "go_on": say("Go on to {city}", city=city),
            "stop": say("Stop at {city}", city=city),
            "turn_back": say("Turn back to {city}", city=city),
        }[choice]

    def advice(self, campaign: Campaign, choice: AfterStorm) -> list[Phrase]:
        rest = self.leg.path[self.leg.index + 1 :]
        return storm_warning(campaign, rest) if choice == "go_on" else []

    def then(self, campaign: Campaign, choice: AfterStorm) -> Steps:
        if choice == "go_on":
            return [March(self.seat, self.leg.following())]
        city = self.ends_at(campaign, choice)
        campaign.announce(events.MarchAbandoned(self.seat, city))
        if choice == "stop":
            enter(campaign, self.seat, city)
        return check_supply(campaign, [self.seat])


def storm_warning(campaign: Campaign, path: Path) -> list[Phrase]:
    if not (steps := hazards(campaign, path)):
        return []
    chance = round(100 * (1 - (5 / 6) ** steps))
    return [say("{chance}% chance of a storm, which takes 1 to 6 units.", chance=chance)]
