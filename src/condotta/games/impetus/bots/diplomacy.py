"""The bot declares profitable wars, seeks an ally, and betrays nobody before the last year."""

from typing import Final

from condotta.games.impetus.bots.battle_odds import best_attack_worth
from condotta.games.impetus.bots.valuation import Valuation
from condotta.games.impetus.rules.diplomacy.deals import Deal
from condotta.games.impetus.rules.diplomacy.declarations import Declarations
from condotta.games.impetus.rules.diplomacy.negotiation import DealAnswer
from condotta.games.impetus.rules.records import Offer
from condotta.games.impetus.rules.setup import CityId
from condotta.kernel.values import Seat

NEW_WAR_MARGIN: Final = 3
"""How much less a new war may promise than the current ones: it gives a choice of targets."""
ALLIANCE_WORTH: Final = 6
"""What an alliance is worth, against the attack that it rules out."""


def declare_wars(valuation: Valuation) -> Declarations:
    """A vassal declares the war that its lord has permitted, or has been asked to."""
    if valuation.own.lord is None:
        target = _best_target(valuation)
        return Declarations(() if target is None else (target,))
    asked = [offer.target for offer in valuation.view.offers if offer.proposer == valuation.seat]
    wanted = (*valuation.secrets.leave_for_war, *asked)
    return Declarations(
        tuple([seat for seat in _possible_targets(valuation) if seat in wanted][:1])
    )


def _possible_targets(valuation: Valuation) -> list[Seat]:
    """Never a realm with an offer from us, and an ally only if it leads in the last year."""
    courted = [offer.to for offer in valuation.view.offers if offer.proposer == valuation.seat]
    return [
        seat
        for seat in valuation.others
        if not (
            seat in valuation.own.enemies or seat in courted or valuation.in_vassalage_with(seat)
        )
        and (
            seat not in valuation.allies or (valuation.in_last_year and valuation.is_leading(seat))
        )
    ]


def _best_target(valuation: Valuation) -> Seat | None:
    worths = {seat: best_attack_worth(valuation, seat) for seat in _possible_targets(valuation)}
    if not worths:
        return None
    target = valuation.best(worths, worths.__getitem__)
    enemies = valuation.own.enemies
    in_hand = max([0, *(best_attack_worth(valuation, enemy) - NEW_WAR_MARGIN for enemy in enemies)])
    return target if worths[target] > in_hand else None


def next_deal(valuation: Valuation) -> DealAnswer | None:
    """One offer a season, before declarations are sealed: it pesters nobody, and dealing ends."""
    own, secrets = valuation.own, valuation.secrets
    if own.lord is not None and own.may_go_free:
        return DealAnswer(Deal("go_free", own.lord))
    if secrets.has_offered or secrets.declarations is not None:
        return None
    if own.lord is not None and not secrets.leave_for_war and (target := _best_target(valuation)):
        return DealAnswer(Deal("leave", own.lord, target))
    pressed = [enemy for enemy in own.enemies if _might_make_peace(valuation, enemy)]
    worths = {Deal("peace", enemy): _peace_worth(valuation, enemy) for enemy in pressed}
    for seat in () if valuation.allies else valuation.others:
        if not (seat in own.enemies or valuation.is_friend(seat) or valuation.realms[seat].allies):
            worths[Deal("alliance", seat)] = _alliance_worth(valuation, seat)
    wanted = [deal for deal, worth in worths.items() if worth > 0]
    return DealAnswer(valuation.best(wanted, worths.__getitem__)) if wanted else None


def _might_make_peace(valuation: Valuation, enemy: Seat) -> bool:
    """There is no use in asking an enemy who is besieging us, or has no other war."""
    theirs = valuation.realms[enemy]
    return len(theirs.enemies) > 1 and not _besieged_by(valuation, enemy)


def _besieged_by(valuation: Valuation, enemy: Seat) -> list[CityId]:
    return [
        city
        for city, siege in valuation.view.sieges.items()
        if siege.besieger == enemy and valuation.holders[city] == valuation.seat
    ]


def accepts(valuation: Valuation, offer: Offer) -> bool:
    """A vassal costs nothing, and neither does a promise. The rest are weighed."""
    other = offer.proposer
    match offer.pact:
        case "submission" | "aid":
            return True
        case "leave":
            spared = offer.target is not None and valuation.is_friend(offer.target)
            return not spared or offer.prestige >= ALLIANCE_WORTH
        case "peace":
            return _peace_worth(valuation, other) + offer.prestige > 0
    if other in (valuation.secrets.declarations or ()):
        return False
    at_war = other in valuation.own.enemies
    worth = _peace_worth(valuation, other) if at_war else _alliance_worth(valuation, other)
    return worth + offer.prestige > 0


def _peace_worth(valuation: Valuation, enemy: Seat) -> float:
    """The threat that it lifts, less the attack that it forgoes."""
    own, theirs = valuation.own, valuation.realms[enemy]
    threat = 0.4 * (theirs.vdt - own.vdt) + len(own.enemies) - 2
    threat += sum(valuation.city_worth(city) / 2 for city in _besieged_by(valuation, enemy))
    return threat - best_attack_worth(valuation, enemy)


def _alliance_worth(valuation: Valuation, other: Seat) -> float:
    """A common enemy adds to it. Each ally already won takes from it, and so does his lead."""
    enemies = valuation.realms[other].enemies
    common = any(enemy in valuation.own.enemies for enemy in enemies)
    worth = ALLIANCE_WORTH * (
        1 + common - 0.6 * len(valuation.allies) - valuation.is_leading(other)
    )
    if any(map(valuation.is_friend, enemies)):
        worth -= ALLIANCE_WORTH
    spare = [s for s in valuation.others if s != other and not valuation.is_friend(s)]
    forgone = best_attack_worth(valuation, other)
    return worth - (forgone / 2 if spare else forgone + ALLIANCE_WORTH)
