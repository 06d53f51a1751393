"""Whether a set-up can be played, and what about it may surprise its players."""

from collections.abc import Iterator
from typing import Final

from condotta.kernel.names import bad_ids, bad_names, repeated, used_twice
from condotta.kernel.ruleset import Findings
from condotta.kernel.words import Phrase, listed, say
from condotta.rulesets.impetus.roads import rings
from condotta.rulesets.impetus.setup import CampaignSetup, StartingRealm
from condotta.rulesets.impetus.state import without

PLAYERS: Final = range(3, 7)
PROVINCES: Final = 2


def check(setup: CampaignSetup) -> Findings:
    errors = [*_names(setup), *_routes(setup), *_holdings(setup)]
    for realm in setup.realms:
        errors += _starting_realm(realm)
    return Findings(errors, [] if errors else list(_surprises(setup)))


def _names(setup: CampaignSetup) -> Iterator[Phrase]:
    seats, cities = [r.seat for r in setup.realms], [city.id for city in setup.cities]
    realm_names = [realm.name for realm in setup.realms]
    city_names = [city.name for city in setup.cities]
    if len(seats) not in PLAYERS:
        yield say("A campaign needs 3 to 6 realms, not {count}.", count=len(seats))
    unit_names = [unit.name for realm in setup.realms for unit in realm.army if unit.name]
    yield from bad_ids((*seats, *cities))
    yield from bad_names((*realm_names, *city_names, *unit_names))
    yield from used_twice(seats, cities, realm_names, city_names)


def _routes(setup: CampaignSetup) -> Iterator[Phrase]:
    for route in setup.routes:
        if route.between[0] == route.between[1]:
            yield say("A route joins “{city}” to itself.", city=route.between[0])
    for ends in repeated(tuple(sorted(route.between)) for route in setup.routes):
        yield say("Two routes join {cities}.", cities=listed(ends))


def _holdings(setup: CampaignSetup) -> Iterator[Phrase]:
    held = [city for realm in setup.realms for city in (realm.capital, *realm.provinces)]
    held += [] if setup.centre is None else [setup.centre]
    for city in dict.fromkeys([*held, *(end for route in setup.routes for end in route.between)]):
        if city not in setup.city_names:
            yield say("“{city}” is not a city of the map.", city=city)
    for city in repeated(held):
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
