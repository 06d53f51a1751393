"""The opening of the campaign, of its years and seasons, and its end."""

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, listed, say
from condotta.rulesets.impetus.events import CampaignEvent
from condotta.rulesets.impetus.records import Season
from condotta.rulesets.impetus.setup import CampaignSetup, CityId
from condotta.rulesets.impetus.troops import UnitId
from condotta.rulesets.impetus.words import date, points, units


class RollOffTied(CampaignEvent, tag="roll_off_tied"):
    clause = "turn-order"
    seats: tuple[Seat, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        realms = listed(setup.seat_names[seat] for seat in self.seats)
        return say("{realms} tie for the highest roll, and roll again.", realms=realms)


class CentreWon(CampaignEvent, tag="centre_won"):
    clause = "central-city"
    concerns = ("seat",)
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} rolls highest and takes the central city, {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class Resumed(CampaignEvent, tag="resumed"):
    clause = "campaign-length"

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say("The campaign is taken up where it stood.")


class SeasonBegan(CampaignEvent, tag="season_began"):
    clause = "campaign-length"
    heading = True
    year: int
    season: Season

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return date(self.season, self.year)


class OrderRolled(CampaignEvent, tag="order_rolled"):
    clause = "turn-order"
    order: tuple[Seat, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        order = listed(setup.seat_names[seat] for seat in self.order)
        return say("This year's order of play is {order}.", order=order)


class ArmyPlaced(CampaignEvent, tag="army_placed"):
    clause = "secret-placement"
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} musters its army in {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class ArmyRevealed(CampaignEvent, tag="army_revealed"):
    clause = "placement-reveal"
    reveals = True
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The army of {realm} is revealed in {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class CityFoundEmpty(CampaignEvent, tag="city_found_empty"):
    clause = "placement-reveal"
    reveals = True
    seat: Seat
    city: CityId

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The hidden army of {realm} is not in {city}.",
            realm=setup.seat_names[self.seat],
            city=setup.city_names[self.city],
        )


class PeaceTookItsToll(CampaignEvent, tag="peace_took_its_toll"):
    clause = "peace-decay"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    seat: Seat
    cut: int
    listed: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "After a year of peace, {realm} may field {most} = {listed} listed − {cut}.",
            realm=setup.seat_names[self.seat],
            most=units(max(0, self.listed - self.cut)),
            listed=self.listed,
            cut=self.cut,
        )


class Recruited(CampaignEvent, tag="recruited"):
    clause = "recruits"
    seat: Seat
    units: tuple[UnitId, ...]
    provinces: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} recruits {units}: up to 2 for the capital + {provinces} for its other cities.",
            realm=setup.seat_names[self.seat],
            units=setup.name_units(self.units),
            provinces=self.provinces,
        )


class CampaignEnded(CampaignEvent, tag="campaign_ended"):
    clause = "final-score"
    heading = True
    reveals = True

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say("The campaign is over")


class GiftRevealed(CampaignEvent, tag="gift_revealed"):
    clause = "secret-deals"
    reveals = True
    giver: Seat
    taker: Seat
    prestige: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "It comes out that {giver} secretly gave {taker} {points}.",
            giver=setup.seat_names[self.giver],
            taker=setup.seat_names[self.taker],
            points=points(self.prestige),
        )


class Scored(CampaignEvent, tag="scored"):
    clause = "final-score"
    seat: Seat
    total: int
    prestige: int
    cities: int
    vassal_cities: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} scores {total} = {prestige} prestige + 3 × {cities} for its cities + 2 × "
            "{vassal_cities} for those of its vassals.",
            realm=setup.seat_names[self.seat],
            total=self.total,
            prestige=self.prestige,
            cities=self.cities,
            vassal_cities=self.vassal_cities,
        )
