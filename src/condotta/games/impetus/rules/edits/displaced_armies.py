"""Moves the armies that an edit has displaced to the nearest friendly city.

That is part of the correction, not a march: it asks no permission and rolls no dice.
"""

from collections.abc import Callable

from condotta.games.impetus.rules.diplomacy.relations import lift_siege
from condotta.games.impetus.rules.edits.edit_diff import EditDiff, camps_at
from condotta.games.impetus.rules.movement.events import SteppedBack
from condotta.games.impetus.rules.movement.roads import cities_by_distance
from condotta.games.impetus.rules.movement.step_back import is_known_shelter, may_stay
from condotta.games.impetus.rules.setup import CityId
from condotta.games.impetus.rules.state import Campaign
from condotta.kernel.values import Seat


def relocate_displaced(diff: EditDiff) -> None:
    """Those that already had to go are left to the rules, as are those bound for quarters."""
    before, campaign = diff

    def is_displaced(seat: Seat) -> bool:
        wintering = campaign.phase == "quarters" and campaign.realms[seat].camped
        if wintering or _is_at_anothers_camp(campaign, seat):
            return False
        return (diff.moved(seat) or may_stay(before, seat)) and not may_stay(campaign, seat)

    _relocate(campaign, is_displaced)


def relocate_after_attack(campaign: Campaign) -> None:
    """After an attack that was called off, nothing is left that would move them."""
    _relocate(campaign, lambda s: _is_at_anothers_camp(campaign, s) or not may_stay(campaign, s))


def step_back(campaign: Campaign, seat: Seat) -> None:
    lift_siege(campaign, seat)
    realm, city = campaign.realms[seat], _nearest_shelter(campaign, seat)
    realm.at, realm.camped = city, False
    campaign.announce(SteppedBack(seat, city))


def _relocate(campaign: Campaign, must_go: Callable[[Seat], bool]) -> None:
    """Repeats, since an army that goes home may displace a guest."""
    seen = [seat for seat, realm in campaign.realms.items() if realm.army and not realm.hidden]
    while (seat := next(filter(must_go, seen), None)) is not None:
        step_back(campaign, seat)


def _is_at_anothers_camp(campaign: Campaign, seat: Seat) -> bool:
    if seat != campaign.active or not campaign.realms[seat].camped:
        return False
    return len(camps_at(campaign, campaign.position(seat))) > 1


def _nearest_shelter(campaign: Campaign, seat: Seat) -> CityId:
    """Never where an army may be hiding: going there would reveal it."""
    here = campaign.position(seat)
    for ring in ([here], *cities_by_distance(campaign.setup, here)):
        for city in filter(campaign.holders.__contains__, ring):
            hiding = campaign.realms[campaign.holders[city]].hidden
            beset = any(camp != seat for camp in camps_at(campaign, city))
            if not (hiding or beset) and is_known_shelter(campaign, seat, city):
                return city
    return campaign.setup.capitals[seat]
