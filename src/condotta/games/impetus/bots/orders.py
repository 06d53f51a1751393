"""Orders for the army: in its own turn, under attack, and when a friend calls."""

from collections import Counter
from typing import Final

from condotta.games.impetus.bots import battle_odds
from condotta.games.impetus.bots.valuation import Outlook
from condotta.games.impetus.rules.battle.defence import (
    Defend,
    GiveBattle,
    Response,
    Threat,
    Withdraw,
)
from condotta.games.impetus.rules.contingents.calls import Call
from condotta.games.impetus.rules.contingents.eligibility import Need, general_must_lead
from condotta.games.impetus.rules.contingents.pledges import AnswerCall, Help
from condotta.games.impetus.rules.movement.march import AfterStorm, RideOutStorm
from condotta.games.impetus.rules.movement.passage import GrantPassage, Leave
from condotta.games.impetus.rules.movement.turn import Attack, Move, Order, Sortie
from condotta.games.impetus.rules.setup import CityId, Path
from condotta.games.impetus.rules.siege.siege import roll_needed
from condotta.games.impetus.rules.state import without
from condotta.kernel.engine.questions import Question
from condotta.kernel.fields import PickMany, PickOne
from condotta.kernel.values import Json, Seat

DREAD: Final = 0.45
"""The share of a siege's danger that counts: the besieger wastes away, and cities are won back."""
ACTION: Final = 2
"""What any attack or assault must be credited with, to be weighed against a post."""


def give_orders(outlook: Outlook, question: Question) -> Order:
    """Friends are called once the army has settled on a fight, and only if a battle may come."""
    orders: list[Order] = [each for each in question.choices if not isinstance(each, Call)]
    helpers = Counter(each.city for each in question.choices if isinstance(each, Call))
    order = outlook.best(orders, lambda each: _order_worth(outlook, each, helpers))
    if isinstance(order, Attack | Sortie):
        city = order.path[-1] if isinstance(order, Attack) else _here(outlook)
        calls = [each for each in question.choices if isinstance(each, Call) and each.city == city]
        if calls and outlook.can_reach(outlook.camp_at(city) or outlook.holders[city], city):
            return outlook.rng.choice(calls)
    return order


def _here(outlook: Outlook) -> CityId:
    return outlook.own.at or outlook.own.capital


def _order_worth(outlook: Outlook, order: Order, helpers: Counter[CityId]) -> float:
    here = _here(outlook)
    if isinstance(order, Attack):
        return ACTION + battle_odds.attack_worth(outlook, order.path, helpers[order.path[-1]])
    if isinstance(order, Move):
        return outlook.post_worth(order.path[-1]) - outlook.march_cost(order.path)
    if (siege := outlook.view.sieges.get(here)) is None:
        return outlook.post_worth(here) + 0.2
    if siege.besieger == outlook.seat:
        return ACTION + battle_odds.siege_worth(outlook, here, siege.needed)
    if isinstance(order, Sortie):
        return battle_odds.battle_worth(
            outlook, siege.besieger, here, battle_odds.CONTINGENT * helpers[here]
        )
    return -_siege_cost(outlook, siege.besieger, here, siege.needed, manned=True)


def _siege_cost(outlook: Outlook, enemy: Seat, city: CityId, needed: int, *, manned: bool) -> float:
    stake, garrison = outlook.city_worth(city), outlook.vd_worth * outlook.own.vdt * manned
    loss = -outlook.gain(-stake - garrison, enemy, stake)
    return DREAD * battle_odds.fall_chance(outlook, needed) * loss


def defend(outlook: Outlook, question: Question, step: Defend) -> Response | Call:
    """Help is called for only if it would make battle the best answer."""
    calls = [each for each in question.choices if isinstance(each, Call)]
    responses: list[Response] = [each for each in question.choices if not isinstance(each, Call)]
    best = outlook.best(responses, lambda r: _response_worth(outlook, step.threat, r, len(calls)))
    return outlook.rng.choice(calls) if calls and isinstance(best, GiveBattle) else best


def _response_worth(outlook: Outlook, threat: Threat, response: Response, called: int) -> float:
    city, enemy, cost = threat.city, threat.attacker, outlook.march_cost(response.path)
    if isinstance(response, GiveBattle):
        return (
            battle_odds.battle_worth(outlook, enemy, city, battle_odds.CONTINGENT * called) - cost
        )
    if isinstance(response, Withdraw):
        cost -= 0.2 * outlook.post_worth(response.path[-1])
    if threat.kind != "invasion":
        return -cost - outlook.city_worth(city) / 4
    manned = (response.path[-1] if response.path else outlook.own.at) == city
    return -cost - _siege_cost(outlook, enemy, city, roll_needed(manned=manned), manned=manned)


def answer_call(outlook: Outlook, question: Question, step: AnswerCall) -> Help | Json:
    """Under orders that it is loath to obey, it sends a vassal, or else the least that it may."""
    form = {field.name: field for field in question.form or ()}
    units, stand_ins = form.get("units"), form.get("substitute")
    loath = _has_an_attack_in_view(outlook) or not _wishes_him_well(outlook, step.need)
    if isinstance(stand_ins, PickOne) and (loath or units is None):
        return Help(substitute=str(outlook.rng.choice(stand_ins.options[1:]).value))
    if not isinstance(units, PickMany) or loath:
        return question.default
    general, roster = outlook.own.general, outlook.setup.units
    fresh = without(outlook.own.army, *outlook.own.sent)
    must_lead = general_must_lead(outlook.view.options, outlook.own.sent)
    order = sorted(fresh, key=lambda unit: ((unit == general) != must_lead, -roster[unit].vd))
    return Help(tuple(order[: units.most]))


def _has_an_attack_in_view(outlook: Outlook) -> bool:
    """A realm that sends a contingent before its turn forgoes its own attack."""
    order, active = outlook.view.order, outlook.view.active
    if active is None or order.index(outlook.seat) < order.index(active):
        return False
    return any(battle_odds.prospect(outlook, enemy) > ACTION for enemy in outlook.own.enemies)


def _wishes_him_well(outlook: Outlook, need: Need) -> bool:
    """Unless his victory would do our own chances more harm than his enemy's."""
    prize = outlook.realms[need.against].vdt
    return outlook.gain(ACTION, need.helps, prize) >= outlook.gain(0, need.against, prize)


def grant_passage(outlook: Outlook, step: GrantPassage) -> Leave:
    """Friends may cross, and so may a stranger who is at war with the leader, and no friend."""
    enemies = outlook.realms[step.traveller].enemies
    useful = any(map(outlook.is_leading, enemies)) and outlook.friends.isdisjoint(enemies)
    return "grant" if useful or outlook.is_friend(step.traveller) else "refuse"


def retreat(outlook: Outlook, question: Question) -> Path:
    paths: list[Path] = list(question.choices)
    return outlook.best(paths, lambda p: outlook.post_worth(p[-1]) - len(p) - outlook.march_cost(p))


def ride_out_storm(outlook: Outlook, step: RideOutStorm) -> AfterStorm:
    rest = step.leg.path[step.leg.index + 1 :]
    worthwhile = step.leg.purpose != "attack" or battle_odds.attack_worth(outlook, rest) > 0
    return "go_on" if worthwhile else "turn_back"
