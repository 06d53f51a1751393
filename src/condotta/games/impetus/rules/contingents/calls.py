"""Calling on allies and vassals for a contingent."""

from condotta.games.impetus.rules.contingents.eligibility import HelpRequest, asking_objection
from condotta.games.impetus.rules.contingents.events import HelpCalled, HelpOrdered
from condotta.games.impetus.rules.contingents.pledges import AnswerCall
from condotta.games.impetus.rules.diplomacy.relations import reveal_alliance, would_reveal
from condotta.games.impetus.rules.movement.passage import alliance_warning
from condotta.games.impetus.rules.setup import CityId
from condotta.games.impetus.rules.state import Campaign
from condotta.kernel.errors import Refusal
from condotta.kernel.steps import Step
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, say

NO_FRIEND = Refusal("call-for-help", say("You can call only on allies, your lord and vassals."))


class Call(Value, tag_field="order", tag="call"):
    ally: Seat
    city: CityId


def objection(campaign: Campaign, ally: Seat, need: HelpRequest) -> Refusal | None:
    if ally not in campaign.friends(need.helps):
        return NO_FRIEND
    return asking_objection(campaign, ally, need, campaign.realms[ally].lord == need.helps)


def available(campaign: Campaign, need: HelpRequest) -> list[Call]:
    friends = campaign.friends(need.helps)
    return [Call(ally, need.city) for ally in friends if objection(campaign, ally, need) is None]


def label(campaign: Campaign, seat: Seat, call: Call) -> Phrase:
    ally, city = campaign.setup.seat_names[call.ally], campaign.setup.city_names[call.city]
    if campaign.realms[call.ally].lord == seat:
        return say("First order {realm} to send a contingent to {city}", realm=ally, city=city)
    return say("First call on {realm} for a contingent at {city}", realm=ally, city=city)


def warnings(campaign: Campaign, seat: Seat, call: Call) -> list[Phrase]:
    found = [say("Everyone will know of the call. You choose again once it is answered.")]
    if would_reveal(campaign, seat, call.ally):
        found.append(alliance_warning(campaign, call.ally))
    return found


def make(campaign: Campaign, ally: Seat, need: HelpRequest) -> Step[Campaign]:
    """A lord's call is an order."""
    ordered = campaign.realms[ally].lord == need.helps
    campaign.calls += ((need.helps, ally, need.city),)
    reveal_alliance(campaign, need.helps, ally)
    campaign.announce((HelpOrdered if ordered else HelpCalled)(need.helps, ally, need.city))
    return AnswerCall(ally, need, ordered)
