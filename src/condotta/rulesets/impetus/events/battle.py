"""Invasions, battles and their prestige."""

from typing import Literal

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.events import CampaignEvent
from condotta.rulesets.impetus.setup import CampaignSetup, CityId
from condotta.rulesets.impetus.words import points, units


class Invaded(CampaignEvent, tag="invaded"):
    clause = "invasion"
    concerns = ("holder",)
    seat: Seat
    holder: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} attacks {holder} at {city}.",
            realm=setup.seat_names[self.seat],
            holder=setup.seat_names[self.holder],
            city=setup.city_names[self.city],
        )


class BattleJoined(CampaignEvent, tag="battle_joined"):
    clause = "field-battle"
    attacker: Seat
    defender: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{attacker} and {defender} meet in battle at {city}. {defender} chooses the terrain.",
            attacker=setup.seat_names[self.attacker],
            defender=setup.seat_names[self.defender],
            city=setup.city_names[self.city],
        )


class BattleReported(CampaignEvent, tag="battle_reported"):
    clause = "field-battle"
    seat: Seat
    city: CityId
    quick: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.quick:
            return say(
                "{realm} proposes quick resolution for the battle of {city}.",
                realm=setup.seat_names[self.seat],
                city=setup.city_names[self.city],
            )
        return say(
            "{realm} reports the battle of {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class ReportDisputed(CampaignEvent, tag="report_disputed"):
    clause = "field-battle"
    seat: Seat
    quick: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.quick:
            return say(
                "{realm} would rather fight on the table.", realm=setup.seat_names[self.seat]
            )
        return say(
            "{realm} disputes the report. The organiser settles it, unless both agree on a new "
            "one.",
            realm=setup.seat_names[self.seat],
        )


class BattleSettled(CampaignEvent, tag="battle_settled"):
    clause = "field-battle"
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say("The organiser settles the battle of {city}.", city=setup.city_names[self.city])


class QuickArrivalRolled(CampaignEvent, tag="quick_arrival_rolled"):
    clause = "quick-resolution"
    seat: Seat
    arrived: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.arrived:
            return say(
                "Quick resolution: the contingent of {realm} arrives in time.",
                realm=setup.seat_names[self.seat],
            )
        return say(
            "Quick resolution: the contingent of {realm} never arrives.",
            realm=setup.seat_names[self.seat],
        )


class QuickStrengthRolled(CampaignEvent, tag="quick_strength_rolled"):
    clause = "quick-resolution"
    seat: Seat
    dice: int
    break_point: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "Quick resolution: {realm} totals {total} = {dice} on the first two dice + its break "
            "point of {break_point}.",
            realm=setup.seat_names[self.seat],
            total=self.dice + self.break_point,
            dice=self.dice,
            break_point=self.break_point,
        )


class BattleWon(CampaignEvent, tag="battle_won"):
    clause = "field-battle"
    concerns = ("winner", "loser")
    gravity = Gravity.GRAVE
    is_result = True
    winner: Seat
    loser: Seat
    city: CityId
    routed: bool
    quick: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.quick:
            return say(
                "{winner} routs {loser} at {city}, by quick resolution.",
                winner=setup.seat_names[self.winner],
                loser=setup.seat_names[self.loser],
                city=setup.city_names[self.city],
            )
        if self.routed:
            return say(
                "{winner} routs {loser} at {city}.",
                winner=setup.seat_names[self.winner],
                loser=setup.seat_names[self.loser],
                city=setup.city_names[self.city],
            )
        return say(
            "{winner} beats {loser} at {city}, without a rout.",
            winner=setup.seat_names[self.winner],
            loser=setup.seat_names[self.loser],
            city=setup.city_names[self.city],
        )


class BattleDrawn(CampaignEvent, tag="battle_drawn"):
    clause = "field-battle"
    concerns = ("sides",)
    gravity = Gravity.GRAVE
    is_result = True
    city: CityId
    quick: bool
    sides: tuple[Seat, ...] = ()

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.quick:
            return say(
                "The battle of {city} is drawn, by quick resolution.",
                city=setup.city_names[self.city],
            )
        return say("The battle of {city} is drawn.", city=setup.city_names[self.city])


class PrestigeWon(CampaignEvent, tag="prestige_won"):
    clause = "prestige"
    concerns = ("seat",)
    seat: Seat
    prestige: int
    basis: Literal["routed", "whole_army", "destroyed", "shared"]
    enemy_vd: int
    lost_vd: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.basis == "shared":
            return say(
                "{realm} gains {points}, as much as the realm it helped.",
                realm=setup.seat_names[self.seat],
                points=points(self.prestige),
            )
        if self.basis == "whole_army":
            return say(
                "{realm} gains {points}: the whole VDT of the routed army.",
                realm=setup.seat_names[self.seat],
                points=points(self.prestige),
            )
        if self.lost_vd > self.enemy_vd:
            return say(
                "{realm} gains no prestige: it lost {lost_vd} VD, against {enemy_vd}.",
                realm=setup.seat_names[self.seat],
                enemy_vd=self.enemy_vd,
                lost_vd=self.lost_vd,
            )
        if self.basis == "routed":
            return say(
                "{realm} gains {points} = {enemy_vd} routed − {lost_vd} lost.",
                realm=setup.seat_names[self.seat],
                points=points(self.prestige),
                enemy_vd=self.enemy_vd,
                lost_vd=self.lost_vd,
            )
        return say(
            "{realm} gains {points} = {enemy_vd} destroyed − {lost_vd} lost.",
            realm=setup.seat_names[self.seat],
            points=points(self.prestige),
            enemy_vd=self.enemy_vd,
            lost_vd=self.lost_vd,
        )


class GeneralSlain(CampaignEvent, tag="general_slain"):
    clause = "general-prestige"
    concerns = ("seat",)
    seat: Seat
    enemy: Seat
    prestige: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} gains {points} for destroying the general of {enemy}.",
            realm=setup.seat_names[self.seat],
            points=points(self.prestige),
            enemy=setup.seat_names[self.enemy],
        )


class Deserted(CampaignEvent, tag="deserted"):
    clause = "general-lost"
    concerns = ("seat",)
    gravity = Gravity.GRAVE
    seat: Seat
    count: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} has lost its general, and loses {count} more to desertion.",
            realm=setup.seat_names[self.seat],
            count=units(self.count),
        )


class CityTaken(CampaignEvent, tag="city_taken"):
    clause = "city-falls-in-battle"
    concerns = ("seat", "holder")
    gravity = Gravity.GRAVE
    seat: Seat
    holder: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} takes {city} from {holder}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
            holder=setup.seat_names[self.holder],
        )
