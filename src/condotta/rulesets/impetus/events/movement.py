"""Marches, and what befalls an army on the way."""

from typing import Final

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.events import CampaignEvent
from condotta.rulesets.impetus.setup import CampaignSetup, CityId, Path
from condotta.rulesets.impetus.troops import UnitId
from condotta.rulesets.impetus.words import destination, units

MOST_NAMED: Final = 2


class Held(CampaignEvent, tag="held"):
    clause = "march"
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The army of {realm} stays at {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class Marched(CampaignEvent, tag="marched"):
    clause = "march"
    seat: Seat
    path: Path

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} marches to {path}.",
            realm=setup.seat_names[self.seat],
            path=destination(setup, self.path),
        )


class PassageAsked(CampaignEvent, tag="passage_asked"):
    clause = "passage"
    seat: Seat
    holder: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} asks {holder} for leave to cross {city}.",
            realm=setup.seat_names[self.seat],
            holder=setup.seat_names[self.holder],
            city=setup.city_names[self.city],
        )


class PassageAnswered(CampaignEvent, tag="passage_answered"):
    clause = "passage"
    concerns = ("seat",)
    seat: Seat
    holder: Seat
    city: CityId
    granted: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.granted:
            return say(
                "{holder} lets {realm} cross {city}.",
                holder=setup.seat_names[self.holder],
                realm=setup.seat_names[self.seat],
                city=setup.city_names[self.city],
            )
        return say(
            "{holder} will not let {realm} cross {city}.",
            holder=setup.seat_names[self.holder],
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class SeaCrossed(CampaignEvent, tag="sea_crossed"):
    clause = "sea-storm"
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} has a calm crossing to {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class DesertCrossed(CampaignEvent, tag="desert_crossed"):
    clause = "sandstorm"
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} crosses the desert to {city} unharmed.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class StormBroke(CampaignEvent, tag="storm_broke"):
    clause = "sea-storm"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "A storm strikes the fleet of {realm}, bound for {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class SandstormBroke(CampaignEvent, tag="sandstorm_broke"):
    clause = "sandstorm"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "A sandstorm strikes {realm} on the way to {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class StormTookItsToll(CampaignEvent, tag="storm_took_its_toll"):
    clause = "sea-storm"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    seat: Seat
    count: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        realm = setup.seat_names[self.seat]
        return say("The storm costs {realm} {count}.", realm=realm, count=units(self.count))


class SandstormTookItsToll(StormTookItsToll, tag="sandstorm_took_its_toll"):
    clause = "sandstorm"


class MarchAbandoned(CampaignEvent, tag="march_abandoned"):
    clause = "after-storm"
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "After the storm {realm} gives up the march, and ends it at {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class WentHungry(CampaignEvent, tag="went_hungry"):
    clause = "hunger"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    seat: Seat
    count: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The army of {realm} is out of supply: hunger takes {count}.",
            realm=setup.seat_names[self.seat],
            count=units(self.count),
        )


class SteppedBack(CampaignEvent, tag="stepped_back"):
    clause = "one-army-a-city"
    concerns = ("seat",)
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The army of {realm} steps back to {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class SlippedHome(CampaignEvent, tag="slipped_home"):
    clause = "winter-quarters"
    concerns = ("seat",)
    seat: Seat
    path: Path

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "No route is open to the army of {realm}, so it slips home to {path}.",
            realm=setup.seat_names[self.seat],
            path=destination(setup, self.path),
        )


class Retreated(CampaignEvent, tag="retreated"):
    clause = "retreat"
    concerns = ("seat",)
    seat: Seat
    path: Path

    def sentence(self, setup: CampaignSetup) -> Phrase:
        realm, path = setup.seat_names[self.seat], destination(setup, self.path)
        if len(self.path) == 1:  # Stored logs have armies that stayed in their capital.
            return say("The beaten army of {realm} stays in {city}.", realm=realm, city=path)
        return say("The beaten army of {realm} retreats to {path}.", realm=realm, path=path)


class CutOff(CampaignEvent, tag="cut_off"):
    clause = "retreat"
    concerns = ("seat",)
    gravity = Gravity.CRITICAL
    seat: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The troops of {realm} have no way home, and are destroyed.",
            realm=setup.seat_names[self.seat],
        )


class UnitsLost(CampaignEvent, tag="units_lost"):
    clause = "reserve"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    seat: Seat
    units: tuple[UnitId, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} loses {units} to the reserve.",
            realm=setup.seat_names[self.seat],
            units=setup.name_units(self.units),
        )

    def headline(self, seat: Seat, setup: CampaignSetup) -> Phrase:
        told = self.sentence(setup)
        return told.about(units=units(len(self.units))) if len(self.units) > MOST_NAMED else told


class ArmyGone(CampaignEvent, tag="army_gone"):
    clause = "reserve"
    concerns = ("seat",)
    gravity = Gravity.CRITICAL
    seat: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} has no army left until the winter's recruits.",
            realm=setup.seat_names[self.seat],
        )


class GeneralNamed(CampaignEvent, tag="general_named"):
    clause = "general-lost"
    seat: Seat
    unit: UnitId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The new general of {realm} is with {unit}.",
            realm=setup.seat_names[self.seat],
            unit=setup.unit_names[self.unit],
        )
