"""Standing orders: answers left in advance, so that a season need not wait for their giver.

Where two ticked orders disagree, the more cautious one is followed. Leave to cross that is
given by name is the exception: it outweighs a refusal to all.
"""

from collections.abc import Collection, Mapping
from typing import Any, Final

from condotta.kernel.fields import Option
from condotta.kernel.ruleset import StandingOrders
from condotta.kernel.steps import Step, Throw
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.bars import fresh_units, most_units
from condotta.rulesets.impetus.declarations import DeclareWars
from condotta.rulesets.impetus.defence import Defend, GiveBattle, Response, StandSiege, Withdraw
from condotta.rulesets.impetus.losses import LoseUnits, NameGeneral
from condotta.rulesets.impetus.march import RideOutStorm, risk
from condotta.rulesets.impetus.offers import AnswerOffer
from condotta.rulesets.impetus.passage import GrantPassage
from condotta.rulesets.impetus.placement import PlaceArmy
from condotta.rulesets.impetus.pledges import AnswerCall, Help
from condotta.rulesets.impetus.retreat import ChooseRetreat
from condotta.rulesets.impetus.state import Campaign, without
from condotta.rulesets.impetus.step_back import ChooseWayBack, StepBack
from condotta.rulesets.impetus.winter import ChooseQuarters, Recruit

_LABELS: Final[Mapping[str, Phrase]] = {
    "refuse_passage": say("Refuse passage to every realm that I have not ticked."),
    "send_contingents": say("When called on, send as strong a contingent as I can."),
    "send_nothing": say(
        "When called on, send no contingent; if ordered to, send the smallest allowed."
    ),
    "decline_offers": say("Turn down every offer."),
    "give_battle": say("When attacked, give battle if my army can get there, or else stand siege."),
    "stand_siege": say("When attacked, stand siege. In the field, withdraw home, or else fight."),
    "cheapest_losses": say("Take losses from my cheapest units, and name a new general for me."),
    "nearest_refuge": say("Retreat and step back to the nearest city that is open to my army."),
    "turn_back": say("After a storm, turn back."),
    "usual_winter": say("Winter in the safest quarters, and recruit my strongest units."),
    "usual_muster": say("Muster where my army wintered if the city is mine, or else my capital."),
    "declare_nothing": say("Seal a blank declaration as soon as diplomacy opens."),
    "server_dice": say("Let the server roll my dice."),
}

_BY_DEFAULT: Final[Mapping[str, tuple[type, ...]]] = {
    "refuse_passage": (GrantPassage,),
    "send_nothing": (AnswerCall,),
    "decline_offers": (AnswerOffer,),
    "cheapest_losses": (LoseUnits, NameGeneral),
    "nearest_refuge": (ChooseRetreat, StepBack, ChooseWayBack),
    "turn_back": (RideOutStorm,),
    "usual_winter": (ChooseQuarters, Recruit),
    "usual_muster": (PlaceArmy,),
    "declare_nothing": (DeclareWars,),
    "server_dice": (Throw,),
}
"""The orders that ask for the passive answer, and the questions that each covers."""


def _let_pass(traveller: Seat) -> str:
    return f"let_pass:{traveller}"


def _offered(campaign: Campaign, seat: Seat) -> list[Option]:
    names = campaign.setup.seat_names
    leave = [
        Option(_let_pass(other), say("Let {realm} cross my cities.", realm=names[other]))
        for other in without(campaign.realms, seat)
    ]
    return leave + [Option(name, label) for name, label in _LABELS.items()]


def _answer(campaign: Campaign, step: Step[Campaign], orders: Collection[str]) -> object:
    if isinstance(step, GrantPassage) and _let_pass(step.traveller) in orders:
        return "grant"
    if any(isinstance(step, _BY_DEFAULT.get(order, ())) for order in orders):
        asking: Any = step
        return asking.default(campaign)
    if isinstance(step, AnswerCall) and "send_contingents" in orders:
        return _strongest_contingent(campaign, step)
    if isinstance(step, Defend) and ("stand_siege" in orders or "give_battle" in orders):
        return _defence(campaign, step, fighting="stand_siege" not in orders)
    return None


def _strongest_contingent(campaign: Campaign, call: AnswerCall) -> Help:
    if not call.routes(campaign):
        return Help()
    roster, general = campaign.setup.units, campaign.realms[call.seat].general
    units = sorted(fresh_units(campaign, call.seat), key=lambda u: (u == general, -roster[u].vd))
    return Help(call.led(campaign, units)[: most_units(campaign, call.seat)])


def _defence(campaign: Campaign, step: Defend, *, fighting: bool) -> Response:
    """A withdrawal is only ever to an own city, so that it gives no secret alliance away."""
    options = step.options(campaign)
    marches = [each for each in options if isinstance(each, GiveBattle | Withdraw)]
    marches.sort(key=lambda each: risk(campaign, step.seat, each.path))
    battles = [each for each in marches if isinstance(each, GiveBattle)]
    if fighting and battles:
        return battles[0]
    if StandSiege() in options:
        return StandSiege()
    ways_out = (each for each in marches if isinstance(each, Withdraw))
    return next((w for w in ways_out if campaign.holders[w.path[-1]] == step.seat), battles[0])


STANDING_ORDERS: Final = StandingOrders(_offered, _answer)
