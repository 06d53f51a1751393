"""Sieges, sorties and reliefs."""

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.events import CampaignEvent
from condotta.rulesets.impetus.events.battle import CityTaken
from condotta.rulesets.impetus.setup import CampaignSetup, CityId


class SiegeLaid(CampaignEvent, tag="siege_laid"):
    clause = "defender-choice"
    concerns = ("holder",)
    gravity = Gravity.SERIOUS
    besieger: Seat
    holder: Seat
    city: CityId
    manned: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.manned:
            return say(
                "{besieger} besieges {city}, with the army of {holder} inside.",
                besieger=setup.seat_names[self.besieger],
                city=setup.city_names[self.city],
                holder=setup.seat_names[self.holder],
            )
        return say(
            "{besieger} besieges {city}, which {holder} leaves to its walls.",
            besieger=setup.seat_names[self.besieger],
            city=setup.city_names[self.city],
            holder=setup.seat_names[self.holder],
        )


class WallsAssaulted(CampaignEvent, tag="walls_assaulted"):
    clause = "siege-roll"
    concerns = ("besieger",)
    besieger: Seat
    city: CityId
    roll: int
    needed: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.roll >= self.needed:
            return say(
                "{besieger} storms {city} with a {roll}, needing {needed}.",
                besieger=setup.seat_names[self.besieger],
                city=setup.city_names[self.city],
                roll=self.roll,
                needed=self.needed,
            )
        return say(
            "{city} holds: {besieger} rolls {roll}, needing {needed}.",
            city=setup.city_names[self.city],
            besieger=setup.seat_names[self.besieger],
            roll=self.roll,
            needed=self.needed,
        )


class CityStormed(CityTaken, tag="city_stormed"):
    clause = "siege-roll"


class SiegeLifted(CampaignEvent, tag="siege_lifted"):
    clause = "siege-continues"
    besieger: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The siege of {city} by {besieger} is over.",
            city=setup.city_names[self.city],
            besieger=setup.seat_names[self.besieger],
        )


class Sallied(CampaignEvent, tag="sallied"):
    clause = "sortie"
    concerns = ("besieger",)
    seat: Seat
    besieger: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} sallies out of {city} against {besieger}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
            besieger=setup.seat_names[self.besieger],
        )


class CampAttacked(CampaignEvent, tag="camp_attacked"):
    clause = "relief"
    concerns = ("enemy",)
    seat: Seat
    enemy: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} falls on the army of {enemy} before {city}.",
            realm=setup.seat_names[self.seat],
            enemy=setup.seat_names[self.enemy],
            city=setup.city_names[self.city],
        )
