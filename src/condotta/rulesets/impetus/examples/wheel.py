"""The wheel: every realm has the same shape, so no seat is favoured."""

from functools import cache

from condotta.rulesets.impetus.examples import armies
from condotta.rulesets.impetus.examples.island import ISLANDS, MIDDLE
from condotta.rulesets.impetus.setup import CampaignSetup, City, Route, StartingRealm

HUB = "Omphal"
REALMS = (
    ("Aldmark", ("Aldenburg", "Wexe", "Tarnow"), armies.FEUDAL),
    ("Belcastro", ("Belrocca", "Vesia", "Olmeto"), armies.COMMUNAL),
    ("Corvenne", ("Corvais", "Ancy", "Merle"), armies.HIGHLAND),
    ("Dravia", ("Dravgrad", "Ilva", "Zorin"), armies.STEPPE),
    ("Elmet", ("Elmstow", "Harle", "Fenby"), armies.LONGBOW),
    ("Farsund", ("Farhavn", "Skarn", "Ulvik"), armies.SEAFARING),
)


@cache
def wheel(players: int) -> CampaignSetup:
    island, hub = ISLANDS[players], HUB.lower()
    cities, routes, realms = [City(hub, HUB, MIDDLE, MIDDLE)], list[Route](), []
    for place, (realm, names, army) in enumerate(REALMS[:players]):
        capital, left, right = (name.lower() for name in names)
        for name, site in zip(names, island.sites(place), strict=True):
            cities.append(City(name.lower(), name, *site))
        by_land = ((capital, left), (capital, right), (left, right), (left, hub), (right, hub))
        routes += map(Route, by_land)
        neighbour = REALMS[(place + 1) % players][1][1].lower()
        routes.append(Route((right, neighbour), "sea", island.crossing(place)))
        realms.append(StartingRealm(realm.lower(), realm, capital, (left, right), army))
    return CampaignSetup(tuple(cities), tuple(routes), tuple(realms), hub, scenery=island.scenery())
