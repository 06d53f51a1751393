"""The diplomacy that opens each season. The game waits only for the declarations: deals are
optional questions, since waiting for one would reveal it.
"""

from random import Random

from condotta.games.impetus.rules.diplomacy import deals, offers
from condotta.games.impetus.rules.diplomacy.deals import Deal
from condotta.games.impetus.rules.diplomacy.declarations import DeclareWars, OpenDeclarations
from condotta.games.impetus.rules.diplomacy.relations import would_reveal
from condotta.games.impetus.rules.movement.step_back import SendArmiesHome
from condotta.games.impetus.rules.records import Gift, Offer
from condotta.games.impetus.rules.state import Campaign, without
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, Number, Option, PickOne, Tick
from condotta.kernel.steps import Act, Fork, Form, Spawn, Step, Steps
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, say

OFFERED_ALREADY = Refusal("alliances", say("You have made that offer already: withdraw it first."))
NO_PRESTIGE_WITH_IT = Refusal("secret-deals", say("Prestige goes with an offer, or as a gift."))
EMPTY_GIFT = Refusal("secret-deals", say("A gift is at least 1 prestige point."))

PUBLIC = say("Everybody will know of it.")
PRIVATE = say("Only the two of you will know of it.")
HALF_SECRET = say("The offer and its price stay secret, but peace and vassalage are public.")
DUTIES = say(
    "A vassal needs permission to declare war, must send contingents, and cannot quit at will."
)


class OpenDiplomacy(Act[Campaign], tag="open_diplomacy"):
    clause = "alliances"

    def run(self, campaign: Campaign) -> Steps:
        campaign.phase = "diplomacy"
        branches: dict[str, list[Step[Campaign]]] = {}
        for seat in campaign.realms:
            branches[f"declare-{seat}"] = [DeclareWars(seat)]
            branches[f"deal-{seat}"] = [Negotiate(seat)]
        return Fork(branches, then=[CloseDiplomacy()])


class CloseDiplomacy(Act[Campaign], tag="close_diplomacy"):
    """Unanswered offers lapse. Armies step back for the deals, and again for the new wars."""

    clause = "alliances"

    def run(self, campaign: Campaign) -> Steps:
        campaign.phase = "operations"
        offers.let_offers_lapse(campaign)
        return [SendArmiesHome(), OpenDeclarations(), SendArmiesHome()]


class DealAnswer(Value):
    """With no deal, the realm makes no more this season."""

    deal: Deal | None = None
    prestige: int = 0
    secret: bool = False


class Negotiate(Form[Campaign, DealAnswer], tag="negotiate"):
    """Open until the last realm has sealed its declarations, even to those who have."""

    clause = "alliances"
    blocking = False

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Make a deal, in public or in secret.")

    def deals_with(self, campaign: Campaign, other: Seat) -> list[Deal]:
        candidates = [
            Deal(kind, other, target)
            for kind in deals.KINDS
            for target in (campaign.realms if kind in deals.WITH_TARGET else [None])
        ]
        return [deal for deal in candidates if self._is_open(campaign, deal)]

    def _is_open(self, campaign: Campaign, deal: Deal) -> bool:
        least = DealAnswer(deal, int(deal.kind == "gift"), secret=True)
        return self.objection(campaign, least) is None

    def fields(self, campaign: Campaign) -> list[Field]:
        names = campaign.setup.seat_names
        options = [Option(None, say("No more deals this season"))]
        for other in campaign.realms:
            for deal in self.deals_with(campaign, other):
                target = "" if deal.target is None else names[deal.target]
                label = deals.LABELS[deal.kind].about(realm=names[other], target=target)
                options.append(Option(deal, label))
        most = deals.spendable(campaign, self.seat, secret=True)
        return [
            PickOne("deal", say("Deal"), tuple(options)),
            Number("prestige", say("Prestige to go with it"), 0, most),
            Tick("secret", say("In secret")),
        ]

    def objection(self, campaign: Campaign, answer: DealAnswer) -> Refusal | None:
        if (deal := answer.deal) is None:
            return None
        if refusal := deals.deal_objection(campaign, self.seat, deal):
            return refusal
        if any(o.proposer == self.seat and offers.as_deal(o) == deal for o in campaign.offers):
            return OFFERED_ALREADY
        if deal.kind == "gift" and answer.prestige < 1:
            return EMPTY_GIFT
        if answer.prestige and deal.kind not in (*deals.PACTS, "gift"):
            return NO_PRESTIGE_WITH_IT
        secret = self._is_secret(campaign, deal, answer)
        most = deals.spendable(campaign, self.seat, secret=secret)
        if not 0 <= answer.prestige <= most:
            reason = (
                say("You can spend from 0 to {most} prestige.")
                if secret
                else say("In public you can spend from 0 to {most} prestige.")
            )
            return Refusal("secret-deals", reason.about(most=most))
        return None

    def _is_secret(self, campaign: Campaign, deal: Deal, answer: DealAnswer) -> bool:
        """Only for some deals is it the dealer's choice."""
        if deal.kind == "break_alliance":
            return deal.other in campaign.realms[self.seat].secret_allies
        if deal.kind not in deals.MAY_BE_SECRET:
            return deal.kind != "go_free"
        revealing = deal.kind == "aid" and would_reveal(campaign, self.seat, deal.other)
        return answer.secret or revealing

    def default(self, campaign: Campaign) -> DealAnswer:
        return DealAnswer()

    def sample(self, campaign: Campaign, rng: Random) -> DealAnswer:
        """Tries one deal at random, so that play by samples makes few, and ends."""
        seats = list(campaign.realms)
        kind, secret = rng.choice((*deals.KINDS, "alliance", "alliance")), rng.random() < 0.4
        target = rng.choice(seats) if kind in deals.WITH_TARGET else None
        deal = Deal(kind, rng.choice(without(seats, self.seat)), target)
        paid = kind == "gift" or (kind in deals.PACTS and rng.random() < 0.2)
        answer = DealAnswer(deal, rng.randint(1, 3) if paid else 0, secret)
        return DealAnswer() if self.objection(campaign, answer) else answer

    def reveals(self, campaign: Campaign, answer: DealAnswer) -> bool:
        return answer.deal is not None and answer.deal.kind in deals.PACTS

    def advice(self, campaign: Campaign, answer: DealAnswer) -> list[Phrase]:
        if (deal := answer.deal) is None:
            return []
        secret = self._is_secret(campaign, deal, answer)
        ends_a_war = deal.kind in ("peace", "alliance") and campaign.at_war(self.seat, deal.other)
        hidden = HALF_SECRET if ends_a_war or deal.kind == "submission" else PRIVATE
        audience = hidden if secret else PUBLIC
        return [DUTIES, audience] if deal.kind == "submission" else [audience]

    def then(self, campaign: Campaign, answer: DealAnswer) -> Steps:
        if (deal := answer.deal) is None:
            return []
        secret = self._is_secret(campaign, deal, answer)
        for pact in deals.PACTS:
            if deal.kind == pact:
                offer = Offer(pact, self.seat, deal.other, deal.target, answer.prestige, secret)
                return Spawn(offers.make_offer(campaign, offer), then=[self])
        deals.give(campaign, Gift(self.seat, deal.other, answer.prestige), secret=secret)
        deals.apply_one_sided(campaign, self.seat, deal)
        offers.withdraw_void_offers(campaign)
        return [self]
