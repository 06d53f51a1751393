"""The side effects of an organiser's edit."""

from condotta.games.impetus.rules.events import CampaignEvent
from condotta.games.impetus.rules.setup import CityId
from condotta.games.impetus.rules.troops import UnitId
from condotta.games.impetus.rules.words import Prestige
from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import say


class AttackCalledOff(CampaignEvent, tag="attack_called_off"):
    clause = "invasion"
    concerns = ("seat",)
    wording = say("The attack of {realm} at {city} goes no further.")
    seat: Seat
    city: CityId


class BattleCalledOff(CampaignEvent, tag="battle_called_off"):
    clause = "field-battle"
    wording = say("The battle of {city} is called off.")
    city: CityId


class ReportSetAside(CampaignEvent, tag="report_set_aside"):
    clause = "field-battle"
    wording = say("The forces at {city} have changed, so the battle must be reported again.")
    city: CityId


class MarchCalledOff(CampaignEvent, tag="march_called_off"):
    clause = "march"
    concerns = ("seat",)
    wording = say("The march of {realm} is called off.")
    seat: Seat


class CallLapsed(CampaignEvent, tag="call_lapsed"):
    clause = "call-for-help"
    wording = say("The call on {realm} for a contingent lapses.")
    seat: Seat


class UnitsRestored(CampaignEvent, tag="units_restored"):
    clause = "reserve"
    concerns = ("seat",)
    wording = say("{realm} takes {units} from the reserve.")
    seat: Seat
    units: tuple[UnitId, ...]


class AllianceEnded(CampaignEvent, tag="alliance_ended"):
    clause = "alliances"
    concerns = ("seat", "other")
    gravity = Gravity.SERIOUS
    wording = say("The alliance between {realm} and {other} is over.")
    seat: Seat
    other: Seat


class GiftCutBack(CampaignEvent, tag="gift_cut_back"):
    clause = "secret-deals"
    concerns = ("giver", "taker")
    wording = say(
        "{giver} can no longer afford its secret gift to {taker}, which is cut by {points}."
    )
    giver: Seat
    taker: Seat
    prestige: Prestige
