"""Deals, wars and vassals."""

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, listed, say
from condotta.rulesets.impetus.events import CampaignEvent
from condotta.rulesets.impetus.records import Offer
from condotta.rulesets.impetus.setup import CampaignSetup
from condotta.rulesets.impetus.words import pact, points, terms


class OfferMade(CampaignEvent, tag="offer_made"):
    """Once read it cannot be unsaid, so it is withdrawn instead of undone."""

    clause = "alliances"
    reveals = True
    instead_of_undo = say(
        "An offer cannot be taken back, but you can withdraw it yourself until it is answered."
    )
    offer: Offer

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return terms(setup, self.offer)


class OfferRefused(CampaignEvent, tag="offer_refused"):
    clause = "alliances"
    concerns = ("other",)
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} turns down the offer of {other}.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class OfferWithdrawn(CampaignEvent, tag="offer_withdrawn"):
    clause = "alliances"
    concerns = ("other",)
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} withdraws its offer to {other}.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class OfferLapsed(CampaignEvent, tag="offer_lapsed"):
    clause = "alliances"
    offer: Offer

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The offer that {proposer} made to {to} lapses unanswered: {what}.",
            proposer=setup.seat_names[self.offer.proposer],
            to=setup.seat_names[self.offer.to],
            what=pact(setup, self.offer),
        )

    def gravity_for(self, seat: Seat, setup: CampaignSetup) -> Gravity:
        return Gravity.SERIOUS if seat in (self.offer.proposer, self.offer.to) else Gravity.NONE


class AllianceMade(CampaignEvent, tag="alliance_made"):
    clause = "alliances"
    concerns = ("seat", "other")
    gravity = Gravity.SERIOUS
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} and {other} are now allies.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class AllianceBroken(CampaignEvent, tag="alliance_broken"):
    clause = "alliances"
    concerns = ("other",)
    gravity = Gravity.SERIOUS
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} breaks its alliance with {other}.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class AllianceRevealed(CampaignEvent, tag="alliance_revealed"):
    clause = "secret-deals"
    reveals = True
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "It comes out that {realm} and {other} are allies.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class AidPromised(CampaignEvent, tag="aid_promised"):
    clause = "alliances"
    concerns = ("other",)
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} promises {other} a contingent. Promises do not bind.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class PrestigeGiven(CampaignEvent, tag="prestige_given"):
    clause = "secret-deals"
    concerns = ("taker",)
    giver: Seat
    taker: Seat
    prestige: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{giver} gives {taker} {points}.",
            giver=setup.seat_names[self.giver],
            taker=setup.seat_names[self.taker],
            points=points(self.prestige),
        )


class BordersOpened(CampaignEvent, tag="borders_opened"):
    clause = "passage"
    concerns = ("other",)
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} lets {other} cross its cities until further notice.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class BordersClosed(CampaignEvent, tag="borders_closed"):
    clause = "passage"
    concerns = ("other",)
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{other} must ask again before crossing the cities of {realm}.",
            other=setup.seat_names[self.other],
            realm=setup.seat_names[self.seat],
        )


class PeaceMade(CampaignEvent, tag="peace_made"):
    clause = "alliances"
    concerns = ("seat", "other")
    gravity = Gravity.SERIOUS
    seat: Seat
    other: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The war between {realm} and {other} is over.",
            realm=setup.seat_names[self.seat],
            other=setup.seat_names[self.other],
        )


class DeclarationsSealed(CampaignEvent, tag="declarations_sealed"):
    clause = "war-declarations"
    seat: Seat
    against: tuple[Seat, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if not self.against:
            return say("{realm} seals a blank declaration.", realm=setup.seat_names[self.seat])
        enemies = listed(setup.seat_names[seat] for seat in self.against)
        return say(
            "{realm} seals a declaration of war on {enemies}.",
            realm=setup.seat_names[self.seat],
            enemies=enemies,
        )


class DeclarationsOpened(CampaignEvent, tag="declarations_opened"):
    clause = "war-declarations"
    reveals = True
    wars: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.wars:
            return say("The declarations are opened.")
        return say("The declarations are opened: nobody declares war.")


class WarDeclared(CampaignEvent, tag="war_declared"):
    clause = "war-declarations"
    concerns = ("target",)
    gravity = Gravity.SERIOUS
    seat: Seat
    target: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} declares war on {target}.",
            realm=setup.seat_names[self.seat],
            target=setup.seat_names[self.target],
        )


class DeclarationVoid(CampaignEvent, tag="declaration_void"):
    clause = "vassal-duties"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    seat: Seat
    target: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "The declaration of {realm} against {target} is void: a vassal needs leave, and lord "
            "and vassal never fight.",
            realm=setup.seat_names[self.seat],
            target=setup.seat_names[self.target],
        )


class LeaveGiven(CampaignEvent, tag="leave_given"):
    clause = "vassal-duties"
    concerns = ("vassal",)
    lord: Seat
    vassal: Seat
    target: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{lord} gives {vassal} leave to declare war on {target} this season.",
            lord=setup.seat_names[self.lord],
            vassal=setup.seat_names[self.vassal],
            target=setup.seat_names[self.target],
        )


class Submitted(CampaignEvent, tag="submitted"):
    clause = "vassal-by-choice"
    concerns = ("seat", "lord")
    gravity = Gravity.GRAVE
    seat: Seat
    lord: Seat
    last_season: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.last_season:
            return say(
                "{realm} becomes the vassal of {lord} in the very last season. Organiser, take "
                "note.",
                realm=setup.seat_names[self.seat],
                lord=setup.seat_names[self.lord],
            )
        return say(
            "{realm} becomes the vassal of {lord}.",
            realm=setup.seat_names[self.seat],
            lord=setup.seat_names[self.lord],
        )


class Conquered(CampaignEvent, tag="conquered"):
    clause = "vassal-by-conquest"
    concerns = ("seat", "lord")
    gravity = Gravity.CRITICAL
    seat: Seat
    lord: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} keeps its capital, but becomes the vassal of {lord}.",
            realm=setup.seat_names[self.seat],
            lord=setup.seat_names[self.lord],
        )


class MayGoFree(CampaignEvent, tag="may_go_free"):
    clause = "vassal-freedom"
    concerns = ("seat", "lord")
    gravity = Gravity.SERIOUS
    seat: Seat
    lord: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{lord} is weakened: {realm} may go free in any later diplomacy.",
            lord=setup.seat_names[self.lord],
            realm=setup.seat_names[self.seat],
        )


class WentFree(CampaignEvent, tag="went_free"):
    clause = "vassal-freedom"
    concerns = ("lord",)
    gravity = Gravity.GRAVE
    seat: Seat
    lord: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return say(
            "{realm} is no longer the vassal of {lord}.",
            realm=setup.seat_names[self.seat],
            lord=setup.seat_names[self.lord],
        )
