"""Whether a set-up can be played, and what about it may surprise its players."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Final, TypeVar
from unicodedata import category

from condotta.kernel.ruleset import Findings
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import Phrase, listed, say
from condotta.rulesets.impetus.roads import rings
from condotta.rulesets.impetus.setup import CampaignSetup, StartingRealm
from condotta.rulesets.impetus.state import without

ItemT = TypeVar("ItemT", bound=Hashable)

PLAYERS: Final = range(3, 7)
PROVINCES: Final = 2
LONGEST_NAME: Final = 40


def check(setup: CampaignSetup) -> Findings:
    errors = [*_names(setup), *_routes(setup), *_holdings(setup)]
    for realm in setup.realms:
        errors += _starting_realm(realm)
    return Findings(errors, [] if errors else list(_surprises(setup)))


def _repeated(items: Iterable[ItemT]) -> list[ItemT]:
    return [item for item, count in Counter(items).items() if count > 1]


def _names(setup: CampaignSetup) -> Iterator[Phrase]:
    seats, cities = [r.seat for r in setup.realms], [city.id for city in setup.cities]
    realm_names = [realm.name for realm in setup.realms]
    city_names = [city.name for city in setup.cities]
    if len(seats) not in PLAYERS:
        yield say("A campaign needs 3 to 6 realms, not {count}.", count=len(seats))
    for key in (*seats, *cities):
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", key) or key == ORGANISER:
            yield say("“{key}” cannot be an id: use up to 40 lower-case letters.", key=key)
    unit_names = [unit.name for realm in setup.realms for unit in realm.army if unit.name]
    for name in (*realm_names, *city_names, *unit_names):
        if not _is_a_name(name):
            yield say("“{name}” cannot be a name: use 1 to 40 printable characters.", name=name)
    for names in (seats, cities, realm_names, city_names):
        for name in _repeated(names):
            yield say("“{name}” is used twice.", name=name)


def _is_a_name(name: str) -> bool:
    """Not `isprintable`, which refuses the no-break spaces that French keyboards type."""
    on_one_line = all(category(letter) not in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    return bool(name.strip()) and len(name) <= LONGEST_NAME and on_one_line


def _routes(setup: CampaignSetup) -> Iterator[Phrase]:
    for route in setup.routes:
        if route.between[0] == route.between[1]:
            yield say("A route joins “{city}” to itself.", city=route.between[0])
    for ends in _repeated(tuple(sorted(route.between)) for route in setup.routes):
        yield say("Two routes join {cities}.", cities=listed(ends))


def _holdings(setup: CampaignSetup) -> Iterator[Phrase]:
    held = [city for realm in setup.realms for city in (realm.capital, *realm.provinces)]
    held += [] if setup.centre is None else [setup.centre]
    for city in dict.fromkeys([*held, *(end for route in setup.routes for end in route.between)]):
        if city not in setup.city_names:
            yield say("“{city}” is not a city of the map.", city=city)
    for city in _repeated(held):
        yield say("“{city}” is given out twice.", city=city)
    for city in without(setup.city_names, *held):
        yield say("“{city}” belongs to no realm, and is not the central city.", city=city)


def _starting_realm(realm: StartingRealm) -> Iterator[Phrase]:
    if len(realm.provinces) != PROVINCES:
        yield say("{realm} must start with a capital and two provinces.", realm=realm.name)
    if sum(unit.general for unit in realm.army) != 1:
        yield say("Exactly one unit of {realm} must hold the general.", realm=realm.name)


def _surprises(setup: CampaignSetup) -> Iterator[Phrase]:
    reached = {city for ring in rings(setup, setup.cities[0].id) for city in ring}
    if apart := [city.name for city in setup.cities[1:] if city.id not in reached]:
        first = setup.cities[0].name
        yield say("No route leads from {city} to {cities}.", city=first, cities=listed(apart))
    for realm in setup.realms:
        if any(city not in realm.provinces for city in setup.links[realm.capital]):
            yield say("The capital of {realm} touches a foreign city.", realm=realm.name)
