"""Calls for help, and the troops that answer them."""

from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.events import CampaignEvent
from condotta.rulesets.impetus.setup import CampaignSetup, CityId, Path
from condotta.rulesets.impetus.troops import UnitId
from condotta.rulesets.impetus.words import destination


class HelpCalled(CampaignEvent, tag="help_called"):
    clause = "call-for-help"
    seat: Seat
    ally: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} calls on {ally} for a contingent at {city}.",
            realm=setup.seat_names[self.seat],
            ally=setup.seat_names[self.ally],
            city=setup.city_names[self.city],
        )


class HelpOrdered(CampaignEvent, tag="help_ordered"):
    clause = "vassal-duties"
    seat: Seat
    ally: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} orders its vassal {ally} to send a contingent to {city}.",
            realm=setup.seat_names[self.seat],
            ally=setup.seat_names[self.ally],
            city=setup.city_names[self.city],
        )


class OrderPassedOn(CampaignEvent, tag="order_passed_on"):
    clause = "sub-vassals"
    seat: Seat
    substitute: Seat
    helps: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} orders its vassal {substitute} to serve {helps} in its place.",
            realm=setup.seat_names[self.seat],
            substitute=setup.seat_names[self.substitute],
            helps=setup.seat_names[self.helps],
        )


class HelpWithheld(CampaignEvent, tag="help_withheld"):
    clause = "call-for-help"
    concerns = ("helps",)
    seat: Seat
    helps: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} sends {helps} no contingent.",
            realm=setup.seat_names[self.seat],
            helps=setup.seat_names[self.helps],
        )


class ContingentPledged(CampaignEvent, tag="contingent_pledged"):
    clause = "contingent-sending"
    concerns = ("helps",)
    seat: Seat
    helps: Seat
    units: tuple[UnitId, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} pledges {units} to {helps}.",
            realm=setup.seat_names[self.seat],
            units=setup.name_units(self.units),
            helps=setup.seat_names[self.helps],
        )


class ContingentSent(CampaignEvent, tag="contingent_sent"):
    clause = "contingent-sending"
    seat: Seat
    path: Path

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The contingent of {realm} sets out for {path}.",
            realm=setup.seat_names[self.seat],
            path=destination(setup, self.path),
        )


class ArrivalRolled(CampaignEvent, tag="arrival_rolled"):
    clause = "contingent-arrival"
    seat: Seat
    turn: int
    arrived: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.arrived:
            return say(
                "Battle turn {turn}: the contingent of {realm} arrives.",
                turn=self.turn,
                realm=setup.seat_names[self.seat],
            )
        return say(
            "Battle turn {turn}: no sign of the contingent of {realm}, which needs a 6.",
            turn=self.turn,
            realm=setup.seat_names[self.seat],
        )


class ContingentReturned(CampaignEvent, tag="contingent_returned"):
    clause = "contingent-recall"
    seat: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say("The contingent of {realm} rejoins its army.", realm=setup.seat_names[self.seat])
