"""Diplomacy: wars that promise a gain, an ally or two, and no word broken before the last year."""

from typing import Final

from condotta.games.impetus.bots.battle_odds import prospect
from condotta.games.impetus.bots.valuation import Outlook
from condotta.games.impetus.rules.diplomacy.deals import Deal
from condotta.games.impetus.rules.diplomacy.declarations import Declarations
from condotta.games.impetus.rules.diplomacy.negotiation import Dealing
from condotta.games.impetus.rules.records import Offer
from condotta.games.impetus.rules.setup import CityId
from condotta.kernel.values import Seat

SECOND_STRING: Final = 3
"""How much less a new war may promise than those in hand: it gives a choice of targets."""
FRIENDSHIP: Final = 6
"""What an alliance is worth, against the attack that it rules out."""


def declare_wars(outlook: Outlook) -> Declarations:
    """A vassal declares the war that it has leave for, or has asked leave for."""
    if outlook.own.lord is None:
        victim = _victim(outlook)
        return Declarations(() if victim is None else (victim,))
    asked = [offer.target for offer in outlook.view.offers if offer.proposer == outlook.seat]
    wanted = (*outlook.secrets.leave_for_war, *asked)
    return Declarations(tuple([seat for seat in _prey(outlook) if seat in wanted][:1]))


def _prey(outlook: Outlook) -> list[Seat]:
    """An ally is fair game only if he leads in the last year. One being courted never is."""
    courted = [offer.to for offer in outlook.view.offers if offer.proposer == outlook.seat]
    return [
        seat
        for seat in outlook.others
        if not (seat in outlook.own.enemies or seat in courted or outlook.is_bound_to(seat))
        and (seat not in outlook.allies or (outlook.in_last_year and outlook.is_leading(seat)))
    ]


def _victim(outlook: Outlook) -> Seat | None:
    worths = {seat: prospect(outlook, seat) for seat in _prey(outlook)}
    if not worths:
        return None
    victim = outlook.best(worths, worths.__getitem__)
    enemies = outlook.own.enemies
    in_hand = max([0, *(prospect(outlook, enemy) - SECOND_STRING for enemy in enemies)])
    return victim if worths[victim] > in_hand else None


def next_deal(outlook: Outlook) -> Dealing | None:
    """One offer a season, before the slip is sealed: so it pesters nobody, and dealing ends."""
    own, secrets = outlook.own, outlook.secrets
    if own.lord is not None and own.may_go_free:
        return Dealing(Deal("go_free", own.lord))
    if secrets.has_offered or secrets.declarations is not None:
        return None
    if own.lord is not None and not secrets.leave_for_war and (victim := _victim(outlook)):
        return Dealing(Deal("leave", own.lord, victim))
    pressed = [enemy for enemy in own.enemies if _might_make_peace(outlook, enemy)]
    worths = {Deal("peace", enemy): _peace_worth(outlook, enemy) for enemy in pressed}
    for seat in () if outlook.allies else outlook.others:
        if not (seat in own.enemies or outlook.is_friend(seat) or outlook.realms[seat].allies):
            worths[Deal("alliance", seat)] = _alliance_worth(outlook, seat)
    wanted = [deal for deal, worth in worths.items() if worth > 0]
    return Dealing(outlook.best(wanted, worths.__getitem__)) if wanted else None


def _might_make_peace(outlook: Outlook, enemy: Seat) -> bool:
    """There is no use in asking one who is at our gates, or has no other war."""
    theirs = outlook.realms[enemy]
    return len(theirs.enemies) > 1 and not _besieged_by(outlook, enemy)


def _besieged_by(outlook: Outlook, enemy: Seat) -> list[CityId]:
    return [
        city
        for city, siege in outlook.view.sieges.items()
        if siege.besieger == enemy and outlook.holders[city] == outlook.seat
    ]


def accepts(outlook: Outlook, offer: Offer) -> bool:
    """A vassal costs nothing, and neither does a promise. The rest have their price."""
    other = offer.proposer
    match offer.pact:
        case "submission" | "aid":
            return True
        case "leave":
            spared = offer.target is not None and outlook.is_friend(offer.target)
            return not spared or offer.prestige >= FRIENDSHIP
        case "peace":
            return _peace_worth(outlook, other) + offer.prestige > 0
    if other in (outlook.secrets.declarations or ()):
        return False
    at_war = other in outlook.own.enemies
    worth = _peace_worth(outlook, other) if at_war else _alliance_worth(outlook, other)
    return worth + offer.prestige > 0


def _peace_worth(outlook: Outlook, enemy: Seat) -> float:
    """The threat that it lifts, less the attack that it forgoes."""
    own, theirs = outlook.own, outlook.realms[enemy]
    threat = 0.4 * (theirs.vdt - own.vdt) + len(own.enemies) - 2
    threat += sum(outlook.city_worth(city) / 2 for city in _besieged_by(outlook, enemy))
    return threat - prospect(outlook, enemy)


def _alliance_worth(outlook: Outlook, other: Seat) -> float:
    """A common enemy adds to it. Each ally already won takes from it, and so does his lead."""
    enemies = outlook.realms[other].enemies
    common = any(enemy in outlook.own.enemies for enemy in enemies)
    worth = FRIENDSHIP * (1 + common - 0.6 * len(outlook.allies) - outlook.is_leading(other))
    if any(map(outlook.is_friend, enemies)):
        worth -= FRIENDSHIP
    spare = [s for s in outlook.others if s != other and not outlook.is_friend(s)]
    forgone = prospect(outlook, other)
    return worth - (forgone / 2 if spare else forgone + FRIENDSHIP)
