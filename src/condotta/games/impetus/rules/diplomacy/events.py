"""Deals, wars and vassals."""

from condotta.games.impetus.rules.events import CampaignEvent
from condotta.games.impetus.rules.records import Offer
from condotta.games.impetus.rules.setup import CampaignSetup
from condotta.games.impetus.rules.words import Prestige, pact, terms
from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say


class OfferMade(CampaignEvent, tag="offer_made"):
    """The other realm may have read it, so it is withdrawn instead of undone."""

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
    wording = say("{realm} turns down the offer of {other}.")
    seat: Seat
    other: Seat


class OfferWithdrawn(CampaignEvent, tag="offer_withdrawn"):
    clause = "alliances"
    concerns = ("other",)
    wording = say("{realm} withdraws its offer to {other}.")
    seat: Seat
    other: Seat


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
    wording = say("{realm} and {other} are now allies.")
    seat: Seat
    other: Seat


class AllianceBroken(CampaignEvent, tag="alliance_broken"):
    clause = "alliances"
    concerns = ("other",)
    gravity = Gravity.SERIOUS
    wording = say("{realm} breaks its alliance with {other}.")
    seat: Seat
    other: Seat


class AllianceRevealed(CampaignEvent, tag="alliance_revealed"):
    clause = "secret-deals"
    reveals = True
    wording = say("It comes out that {realm} and {other} are allies.")
    seat: Seat
    other: Seat


class AidPromised(CampaignEvent, tag="aid_promised"):
    clause = "alliances"
    concerns = ("other",)
    wording = say("{realm} promises {other} a contingent. Promises do not bind.")
    seat: Seat
    other: Seat


class PrestigeGiven(CampaignEvent, tag="prestige_given"):
    clause = "secret-deals"
    concerns = ("taker",)
    wording = say("{giver} gives {taker} {points}.")
    giver: Seat
    taker: Seat
    prestige: Prestige


class BordersOpened(CampaignEvent, tag="borders_opened"):
    clause = "passage"
    concerns = ("other",)
    wording = say("{realm} lets {other} cross its cities until further notice.")
    seat: Seat
    other: Seat


class BordersClosed(CampaignEvent, tag="borders_closed"):
    clause = "passage"
    concerns = ("other",)
    wording = say("{other} must ask again before crossing the cities of {realm}.")
    seat: Seat
    other: Seat


class PeaceMade(CampaignEvent, tag="peace_made"):
    clause = "alliances"
    concerns = ("seat", "other")
    gravity = Gravity.SERIOUS
    wording = say("The war between {realm} and {other} is over.")
    seat: Seat
    other: Seat


class DeclarationsSealed(CampaignEvent, tag="declarations_sealed"):
    clause = "war-declarations"
    blanks = CampaignEvent.blanks | {"enemies": "against"}
    seat: Seat
    against: tuple[Seat, ...]

    @property
    def wording(self) -> Phrase:
        if not self.against:
            return say("{realm} seals a blank declaration.")
        return say("{realm} seals a declaration of war on {enemies}.")


class DeclarationsOpened(CampaignEvent, tag="declarations_opened"):
    clause = "war-declarations"
    reveals = True
    wars: int

    @property
    def wording(self) -> Phrase:
        if self.wars:
            return say("The declarations are opened.")
        return say("The declarations are opened: nobody declares war.")


class WarDeclared(CampaignEvent, tag="war_declared"):
    clause = "war-declarations"
    concerns = ("target",)
    gravity = Gravity.SERIOUS
    wording = say("{realm} declares war on {target}.")
    seat: Seat
    target: Seat


class DeclarationVoid(CampaignEvent, tag="declaration_void"):
    clause = "vassal-duties"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    wording = say(
        "The declaration of {realm} against {target} is void: a vassal needs leave, and lord and "
        "vassal never fight."
    )
    seat: Seat
    target: Seat


class LeaveGiven(CampaignEvent, tag="leave_given"):
    clause = "vassal-duties"
    concerns = ("vassal",)
    wording = say("{lord} gives {vassal} leave to declare war on {target} this season.")
    lord: Seat
    vassal: Seat
    target: Seat


class Submitted(CampaignEvent, tag="submitted"):
    clause = "vassal-by-choice"
    concerns = ("seat", "lord")
    gravity = Gravity.GRAVE
    seat: Seat
    lord: Seat
    last_season: bool

    @property
    def wording(self) -> Phrase:
        if self.last_season:
            return say(
                "{realm} becomes the vassal of {lord} in the very last season. "
                "Organiser, take note."
            )
        return say("{realm} becomes the vassal of {lord}.")


class Conquered(CampaignEvent, tag="conquered"):
    clause = "vassal-by-conquest"
    concerns = ("seat", "lord")
    gravity = Gravity.CRITICAL
    wording = say("{realm} keeps its capital, but becomes the vassal of {lord}.")
    seat: Seat
    lord: Seat


class MayGoFree(CampaignEvent, tag="may_go_free"):
    clause = "vassal-freedom"
    concerns = ("seat", "lord")
    gravity = Gravity.SERIOUS
    wording = say("{lord} is weakened: {realm} may go free in any later diplomacy.")
    seat: Seat
    lord: Seat


class WentFree(CampaignEvent, tag="went_free"):
    clause = "vassal-freedom"
    concerns = ("lord",)
    gravity = Gravity.GRAVE
    wording = say("{realm} is no longer the vassal of {lord}.")
    seat: Seat
    lord: Seat
