"""An open offer: it is accepted, turned down or withdrawn."""

from random import Random

from condotta.games.impetus.rules import words
from condotta.games.impetus.rules.diplomacy import deals, events
from condotta.games.impetus.rules.diplomacy.deals import Deal
from condotta.games.impetus.rules.diplomacy.relations import would_reveal
from condotta.games.impetus.rules.records import Offer
from condotta.games.impetus.rules.state import Campaign, without
from condotta.kernel.steps import Step, Steps, YesOrNo
from condotta.kernel.words import Phrase, Words, say


def as_deal(offer: Offer) -> Deal:
    return Deal(offer.pact, offer.to, offer.target)


def make_offer(campaign: Campaign, offer: Offer) -> dict[str, list[Step[Campaign]]]:
    campaign.offers += (offer,)
    campaign.realms[offer.proposer].has_offered = True
    deals.tell_parties(campaign, offer, events.OfferMade(offer))
    name = "+".join((offer.pact, offer.proposer, offer.to, offer.target or ""))
    return {
        f"answer-{name}": [AnswerOffer(offer.to, offer)],
        f"withdraw-{name}": [WithdrawOffer(offer.proposer, offer)],
    }


def withdraw_void_offers(campaign: Campaign) -> None:
    """An offer that just vanished could reveal the secret pact that made it void."""
    for offer in campaign.offers:
        # A public request for aid that outlasted a public friendship would reveal a secret one.
        revealing = offer.pact == "aid" and would_reveal(campaign, offer.proposer, offer.to)
        refusal = deals.deal_objection(campaign, offer.proposer, as_deal(offer))
        if refusal or (revealing and not offer.secret):
            withdraw(campaign, offer)


def withdraw(campaign: Campaign, offer: Offer) -> None:
    campaign.offers = without(campaign.offers, offer)
    deals.tell_parties(campaign, offer, events.OfferWithdrawn(offer.proposer, offer.to))


def let_offers_lapse(campaign: Campaign) -> None:
    for offer in campaign.offers:
        deals.tell_parties(campaign, offer, events.OfferLapsed(offer))
    campaign.offers = ()


class _AboutOffer(YesOrNo[Campaign]):
    clause = "alliances"
    blocking = False
    offer: Offer

    def lapsed(self, campaign: Campaign) -> bool:
        return self.offer not in campaign.offers

    def prompt(self, campaign: Campaign) -> Phrase:
        return words.terms(campaign.setup, self.offer)


class AnswerOffer(_AboutOffer, tag="answer_offer"):
    def label(self, campaign: Campaign, accept: bool) -> Words:
        return say("Accept") if accept else say("Turn it down")

    def then(self, campaign: Campaign, accept: bool) -> Steps:
        offer = self.offer
        campaign.offers = without(campaign.offers, offer)
        if accept:
            deals.apply_pact(campaign, offer)
            withdraw_void_offers(campaign)
        else:
            deals.tell_parties(campaign, offer, events.OfferRefused(offer.to, offer.proposer))
        return []


class WithdrawOffer(_AboutOffer, tag="withdraw_offer"):
    def label(self, campaign: Campaign, taken_back: bool) -> Words:
        return say("Withdraw the offer") if taken_back else say("Keep the offer open")

    def sample(self, options: object, rng: Random) -> bool:
        return rng.random() < 0.1

    def then(self, campaign: Campaign, taken_back: bool) -> Steps:
        if taken_back:
            withdraw(campaign, self.offer)
        return []
