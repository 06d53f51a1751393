"""What a battle, a siege or an attack is likely to bring, in points."""

from collections import Counter
from itertools import product
from typing import Final

from condotta.games.impetus.bots.valuation import Outlook
from condotta.games.impetus.rules.setup import CityId, Path
from condotta.games.impetus.rules.siege.siege import roll_needed
from condotta.games.impetus.rules.troops import break_point
from condotta.kernel.values import Seat

ARRIVAL: Final = 2 / 3
ROUT: Final = 0.6
"""The share of its VDT that a beaten army loses."""
CONTINGENT: Final = 3
"""The VD that a friend within reach is likely to bring to the table."""
FEARED: Final = 1
"""Less is feared of an enemy's friend, who is often not called, or not willing."""
GIVES_BATTLE: Final = 0.45
"""The chance that an army which can get to the city stays to fight."""
SETBACK: Final = 7
"""What a defeat costs besides, in points: a broken army is idle for seasons."""
PERSISTENCE: Final = 0.5
"""The chance that a besieger is still there to assault in the next season."""
HUNGER: Final = 2
"""The VD that it takes on average, rounded up, from the cheapest units."""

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


def helpers(outlook: Outlook, seat: Seat, against: Seat, city: CityId) -> int:
    """How many of its open friends could be called to a battle there."""
    realm, holder = outlook.realms[seat], outlook.holders[city]
    invading = holder != seat and (holder == against or (realm.camped and realm.at == city))
    pledged = [each.sender for each in outlook.view.pledges]
    return sum(
        (other in realm.allies or other == realm.lord or theirs.lord == seat)
        and (not invading or theirs.lord == seat or holder in theirs.enemies)
        and not (theirs.attacked or other == against or other in pledged)
        and outlook.can_reach(other, city)
        for other, theirs in outlook.realms.items()
    )


def battle_worth(outlook: Outlook, enemy: Seat, city: CityId, change: int) -> float:
    """Prestige and troops, and the city too if either side holds it.

    Our VDT will have changed by then. So may the enemy's, if he has yet to call on his friends.
    """
    feared = helpers(outlook, enemy, outlook.seat, city) if outlook.view.active != enemy else 0
    ours = strength(outlook, outlook.seat, city) + change
    theirs = strength(outlook, enemy, city) + FEARED * feared
    holder, stake, vd = outlook.holders[city], outlook.city_worth(city), outlook.vd_worth
    won, lost = stake * (holder == enemy), stake * (holder == outlook.seat)
    toll = min(ours, theirs) / 7 * (1 + vd)
    rout = outlook.own.vdt * (ROUT if _has_retreat(outlook, city) else 1)
    victory = outlook.gain(theirs - toll + won, enemy, -won - vd * ROUT * theirs)
    defeat = outlook.gain(-lost - vd * rout, enemy, ours - toll + lost) - SETBACK
    return chance_to_win(ours, theirs) * victory + chance_to_win(theirs, ours) * defeat


def _has_retreat(outlook: Outlook, field: CityId) -> bool:
    holders, enemies = outlook.holders, outlook.own.enemies
    return any(
        len(path) == 2 or holders[path[1]] not in enemies
        for city, paths in outlook.setup.marches[field].items()
        if holders[city] == outlook.seat
        for path in paths
    )


def fall_chance(outlook: Outlook, needed: int) -> float:
    """That a city falls before winter."""
    standing, weight = 1.0, 1.0
    for season in range(outlook.seasons_to_winter + 1):
        standing *= 1 - weight * min(1, (7 - needed + season) / 6)
        weight *= PERSISTENCE
    return 1 - standing


def siege_worth(outlook: Outlook, city: CityId, needed: int | None = None) -> float:
    holder = outlook.holders[city]
    theirs, stake = outlook.realms[holder], outlook.city_worth(city)
    manned = theirs.at == city and not theirs.camped
    chance = fall_chance(outlook, roll_needed(manned=manned) if needed is None else needed)
    prize = outlook.gain(stake, holder, -stake - outlook.vd_worth * theirs.vdt * manned)
    return chance * prize - (1 - chance) * outlook.vd_worth


def attack_worth(outlook: Outlook, path: Path, called: int = 0) -> float:
    """A siege, or a camp cleared from before the walls; or else the battle that is given."""
    city = path[-1]
    camp, holder = outlook.camp_at(city), outlook.holders[city]
    enemy = holder if camp is None else camp
    if camp is None:
        worth = siege_worth(outlook, city)
    else:
        worth = outlook.city_worth(city) * (0.3 if holder == outlook.seat else 0.1)
    hunger = 0 if len(path) == 1 or _is_supplied(outlook, city) else HUNGER
    if outlook.can_reach(enemy, city):
        battle = battle_worth(outlook, enemy, city, CONTINGENT * called - hunger)
        worth += GIVES_BATTLE * (battle - worth * (camp is None))
    return worth - hunger * outlook.vd_worth - outlook.march_cost(path)


def _is_supplied(outlook: Outlook, camp: CityId) -> bool:
    """By an adjacent city. A chain of supply, where the club allows one, is not counted on."""
    for city in outlook.setup.links[camp]:
        if outlook.holders[city] in outlook.friends and city not in outlook.view.sieges:
            return True
    return False


def prospect(outlook: Outlook, enemy: Seat) -> float:
    """The worth of the best attack on him that the army could make from where it stands."""
    own, theirs, holders = outlook.own, outlook.realms[enemy], outlook.holders
    if own.at is None:
        return 0
    shields = outlook.view.options.capital_opens != "always"
    shielded = shields and enemy not in own.open_capitals and theirs.score.cities > 1
    worths = [
        attack_worth(outlook, path, helpers(outlook, outlook.seat, enemy, city))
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
