"""What an umpire's edit brings in its train."""

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.events import CampaignEvent
from condotta.rulesets.impetus.setup import CampaignSetup, CityId
from condotta.rulesets.impetus.troops import UnitId
from condotta.rulesets.impetus.words import points


class AttackCalledOff(CampaignEvent, tag="attack_called_off"):
    clause = "invasion"
    concerns = ("seat",)
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The attack of {realm} at {city} goes no further.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class BattleCalledOff(CampaignEvent, tag="battle_called_off"):
    clause = "field-battle"
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say("The battle of {city} is called off.", city=setup.city_names[self.city])


class ReportSetAside(CampaignEvent, tag="report_set_aside"):
    clause = "field-battle"
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The forces at {city} have changed, so the battle must be reported again.",
            city=setup.city_names[self.city],
        )


class MarchCalledOff(CampaignEvent, tag="march_called_off"):
    clause = "march"
    concerns = ("seat",)
    seat: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say("The march of {realm} is called off.", realm=setup.seat_names[self.seat])


class CallLapsed(CampaignEvent, tag="call_lapsed"):
    clause = "call-for-help"
    seat: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        realm = setup.seat_names[self.seat]
        return say("The call on {realm} for a contingent lapses.", realm=realm)


class UnitsRestored(CampaignEvent, tag="units_restored"):
    clause = "reserve"
    concerns = ("seat",)
    seat: Seat
    units: tuple[UnitId, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} takes {units} from the reserve.",
            realm=setup.seat_names[self.seat],
            units=setup.name_units(self.units),
        )


class AllianceEnded(CampaignEvent, tag="alliance_ended"):
    clause = "alliances"
    concerns = ("seat", "other")
    gravity = Gravity.SERIOUS
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The alliance between {realm} and {other} is over.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class GiftCutBack(CampaignEvent, tag="gift_cut_back"):
    clause = "secret-deals"
    concerns = ("giver", "taker")
    giver: Seat
    taker: Seat
    prestige: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{giver} can no longer afford its secret gift to {taker}, which is cut by {points}.",
            giver=setup.seat_names[self.giver],
            taker=setup.seat_names[self.taker],
            points=points(self.prestige),
        )
