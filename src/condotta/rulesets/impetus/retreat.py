"""Moves that an army is forced to make. They are free of storms, and use up no turn."""

from condotta.kernel.errors import Refusal
from condotta.kernel.steps import Act, Choice, Step, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rulesets.impetus import words
from condotta.rulesets.impetus.advice import passage_warning
from condotta.rulesets.impetus.events.movement import CutOff, Retreated, SteppedBack
from condotta.rulesets.impetus.losses import lose
from condotta.rulesets.impetus.march import enter, finds_room
from condotta.rulesets.impetus.passage import clear_the_way, was_refused
from condotta.rulesets.impetus.relations import lift_siege
from condotta.rulesets.impetus.roads import halting_objection, lines_of_retreat, rings
from condotta.rulesets.impetus.setup import CityId, Path
from condotta.rulesets.impetus.state import Campaign

NO_REFUGE = Refusal(
    "retreat", say("A beaten army retreats to a city of its own, at most two steps away.")
)


def cut_off(campaign: Campaign, seat: Seat) -> list[Step[Campaign]]:
    campaign.announce(CutOff(seat))
    return lose(campaign, seat, campaign.realms[seat].army)


class Retreat(Act[Campaign], tag="retreat"):
    """A beaten army with nowhere to go is destroyed."""

    clause = "retreat"
    seat: Seat

    def lapsed(self, campaign: Campaign) -> bool:
        return not campaign.realms[self.seat].army

    def run(self, campaign: Campaign) -> Steps:
        if lines_of_retreat(campaign, self.seat):
            return [ChooseRetreat(self.seat)]
        return cut_off(campaign, self.seat)


class ChooseRetreat(Choice[Campaign, Path], tag="choose_retreat"):
    clause = "retreat"

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Your army is beaten. Where does it retreat?")

    def options(self, campaign: Campaign) -> list[Path]:
        return lines_of_retreat(campaign, self.seat)

    def label(self, campaign: Campaign, path: Path) -> Words:
        city = words.destination(campaign.setup, path)
        if len(path) == 1:
            return say("Stay in {city}", city=city)
        return say("Retreat to {city}", city=city)

    def forced(self, campaign: Campaign) -> Path | None:
        return self.only_option(campaign)

    def advice(self, campaign: Campaign, path: Path) -> list[Phrase]:
        return passage_warning(campaign, self.seat, path)

    def why_not(self, campaign: Campaign, path: Path) -> Refusal:
        return NO_REFUGE

    def obstacles(self, campaign: Campaign) -> dict[CityId, Refusal]:
        refuges = {path[-1] for path in self.options(campaign)}
        return {city: NO_REFUGE for city in campaign.holders if city not in refuges}

    def then(self, campaign: Campaign, path: Path) -> Steps:
        return [*clear_the_way(campaign, self.seat, path), FallBack(self.seat, path)]


class FallBack(Act[Campaign], tag="fall_back"):
    """Refused leave, the army looks for another way."""

    clause = "retreat"
    seat: Seat
    path: Path

    def run(self, campaign: Campaign) -> Steps:
        if was_refused(campaign, self.seat, self.path):
            return [Retreat(self.seat)]
        campaign.announce(Retreated(self.seat, self.path))
        enter(campaign, self.seat, self.path[-1])
        return []


class StepBack(Choice[Campaign, CityId], tag="step_back"):
    """To the nearest city known to be friendly; failing any, to the capital, besieged or not."""

    clause = "one-army-a-city"

    def lapsed(self, campaign: Campaign) -> bool:
        return not campaign.realms[self.seat].army

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Your army cannot stay where it is. Where does it step back to?")

    def options(self, campaign: Campaign) -> list[CityId]:
        for ring in rings(campaign.setup, campaign.position(self.seat)):
            if havens := [city for city in ring if is_known_haven(campaign, self.seat, city)]:
                return havens
        return [campaign.setup.capitals[self.seat]]

    def label(self, campaign: Campaign, city: CityId) -> Words:
        return say("Step back to {city}", city=campaign.setup.city_names[city])

    def forced(self, campaign: Campaign) -> CityId | None:
        return self.only_option(campaign)

    def obstacles(self, campaign: Campaign) -> dict[CityId, Refusal]:
        refusal = Refusal(self.clause, say("The army steps back to the nearest friendly city."))
        havens = self.options(campaign)
        return {city: refusal for city in campaign.holders if city not in havens}

    def then(self, campaign: Campaign, city: CityId) -> Steps:
        if campaign.holders[city] != self.seat and not finds_room(campaign, self.seat, (city,)):
            return [self]
        lift_siege(campaign, self.seat)
        campaign.announce(SteppedBack(self.seat, city))
        enter(campaign, self.seat, city)
        return []


def is_known_haven(campaign: Campaign, seat: Seat, city: CityId) -> bool:
    """A forced move never gives a secret alliance away."""
    return (
        campaign.are_known_friends(seat, campaign.holders[city])
        and halting_objection(campaign, seat, city) is None
    )


def may_stay(campaign: Campaign, seat: Seat) -> bool:
    realm = campaign.realms[seat]
    if realm.at is None:
        return True
    holder = campaign.holders[realm.at]
    if realm.camped:
        return holder in realm.enemies
    return holder == seat or is_known_haven(campaign, seat, realm.at)


class SendArmiesHome(Act[Campaign], tag="send_armies_home"):
    """Guests who are no longer welcome step back, and so do besiegers whose war is over."""

    clause = "one-army-a-city"

    def run(self, campaign: Campaign) -> Steps:
        realms, holders = campaign.realms, campaign.holders
        for seat in campaign.order:
            realm = realms[seat]
            at_home = realm.at is None or (holders[realm.at] == seat and not realm.camped)
            if not (at_home or may_stay(campaign, seat)):
                return [StepBack(seat), self]
        return []
