"""What a battle, a siege or an attack is likely to bring, in points."""

from collections import Counter
from itertools import product
from typing import Final

from condotta.kernel.values import Seat
from condotta.rulesets.impetus.bots.outlook import Outlook
from condotta.rulesets.impetus.setup import CityId, Path
from condotta.rulesets.impetus.siege import roll_needed
from condotta.rulesets.impetus.troops import break_point

ARRIVAL: Final = 2 / 3
HUNGER: Final = 1.5
"""The VD that it takes on average, from the cheapest units."""

_MARGINS: Final = Counter(a + b - c - d for a, b, c, d in product(range(6), repeat=4))
_WINS: Final = {
    lead: sum(count for margin, count in _MARGINS.items() if margin + lead > 0) / 6**4
    for lead in range(-11, 12)
}
"""The chance of winning a quick resolution, by the lead in break points."""


def chance_to_win(vdt: int, against: int) -> float:
    return _WINS[max(-11, min(11, break_point(vdt) - break_point(against)))]


def strength(outlook: Outlook, seat: Seat, city: CityId) -> int:
    """The army's VDT, with the share of its pledged contingents that is likely to arrive."""
    vdt = outlook.realms[seat].vdt
    for each in outlook.view.pledges:
        if each.helps == seat and each.city == city:
            vdt += round(ARRIVAL * outlook.setup.vd(each.units))
    return vdt


def battle_worth(outlook: Outlook, enemy: Seat, city: CityId, hoped_for: int = 0) -> float:
    """Prestige and troops, and the city too if either side holds it."""
    ours, theirs = strength(outlook, outlook.seat, city) + hoped_for, strength(outlook, enemy, city)
    holder, rivalry, vd = outlook.holders[city], outlook.rivalry(enemy), outlook.vd_worth
    stake, toll = outlook.city_worth(city) * (1 + rivalry), min(ours, theirs) / 7
    victory = theirs - toll * (1 + vd) + rivalry * vd * theirs / 2 + stake * (holder == enemy)
    lost = outlook.own.vdt * (0.6 if _has_retreat(outlook, city) else 1)
    defeat = rivalry * (ours - toll) + vd * lost + stake * (holder == outlook.seat)
    return chance_to_win(ours, theirs) * victory - chance_to_win(theirs, ours) * defeat


def _has_retreat(outlook: Outlook, field: CityId) -> bool:
    holders, enemies = outlook.holders, outlook.own.enemies
    return field == outlook.own.capital or any(
        len(path) == 2 or holders[path[1]] not in enemies
        for city, paths in outlook.setup.marches[field].items()
        if holders[city] == outlook.seat
        for path in paths
    )


def fall_chance(outlook: Outlook, needed: int) -> float:
    """That a city falls before winter. Later assaults count for less: much may come between."""
    standing, weight = 1.0, 1.0
    for season in range(outlook.seasons_to_winter + 1):
        standing *= 1 - weight * min(1, (7 - needed + season) / 6)
        weight *= 0.6
    return 1 - standing


def siege_worth(outlook: Outlook, city: CityId, needed: int | None = None) -> float:
    holder = outlook.holders[city]
    theirs, rivalry = outlook.realms[holder], outlook.rivalry(holder)
    manned = theirs.at == city and not theirs.camped
    chance = fall_chance(outlook, roll_needed(manned=manned) if needed is None else needed)
    garrison = rivalry * outlook.vd_worth * theirs.vdt * manned
    prize = outlook.city_worth(city) * (1 + rivalry) + garrison
    return chance * prize - (1 - chance) * 1.5 * outlook.vd_worth


def attack_worth(outlook: Outlook, path: Path) -> float:
    """A weaker enemy mostly declines battle, and a stronger one mostly seeks it."""
    city = path[-1]
    camp, holder = outlook.camp_at(city), outlook.holders[city]
    enemy = holder if camp is None else camp
    if camp is None:
        worth = siege_worth(outlook, city)
    else:
        worth = outlook.city_worth(city) * (0.6 if holder == outlook.seat else 0.1)
    if outlook.can_reach(enemy, city):
        lead = strength(outlook, outlook.seat, city) - outlook.realms[enemy].vdt
        fights = 0.9 if lead <= 1 else 0.6 if lead <= 5 else 0.3
        worth += fights * (battle_worth(outlook, enemy, city) - worth * (camp is None))
    if not any(outlook.is_friend(outlook.holders[near]) for near in outlook.setup.links[city]):
        worth -= HUNGER * (outlook.vd_worth + 0.6)
    return worth - outlook.march_cost(path)


def prospect(outlook: Outlook, enemy: Seat) -> float:
    """The worth of the best attack on him that the army could make from where it stands."""
    own, theirs, holders = outlook.own, outlook.realms[enemy], outlook.holders
    if own.at is None:
        return 0
    shielded = enemy not in own.open_capitals and theirs.score.cities > 1
    worths = [
        attack_worth(outlook, path)
        for city, paths in outlook.setup.marches[own.at].items()
        if holders[city] == enemy
        and not (shielded and city == theirs.capital)
        and city not in outlook.view.sieges
        for path in paths
        if len(path) == 2 or holders[path[1]] not in (enemy, *own.enemies)
    ]
    for city, siege in outlook.view.sieges.items():
        if siege.besieger == outlook.seat and holders[city] == enemy:
            worths.append(siege_worth(outlook, city, siege.needed))
    return max([0, *worths])
