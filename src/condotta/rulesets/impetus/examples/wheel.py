"""The wheel: every realm has the same shape, so no seat is favoured."""

from math import cos, sin, tau

from condotta.rulesets.impetus.examples import armies
from condotta.rulesets.impetus.setup import CampaignSetup, City, Route, Scenery, StartingRealm

HUB = "Omphal"
REALMS = (
    ("Aldmark", ("Aldenburg", "Wexe", "Tarnow"), armies.FEUDAL),
    ("Belcastro", ("Belrocca", "Vesia", "Olmeto"), armies.COMMUNAL),
    ("Corvenne", ("Corvais", "Ancy", "Merle"), armies.HIGHLAND),
    ("Dravia", ("Dravgrad", "Ilva", "Zorin"), armies.STEPPE),
    ("Elmet", ("Elmstow", "Harle", "Fenby"), armies.LONGBOW),
    ("Farsund", ("Farhavn", "Skarn", "Ulvik"), armies.SEAFARING),
)


def _point(radius: float, turns: float) -> tuple[int, int]:
    """Clockwise from the top."""
    return round(500 + radius * sin(turns * tau)), round(500 - radius * cos(turns * tau))


def wheel(players: int) -> CampaignSetup:
    cities, routes, realms = [City(HUB.lower(), HUB, 500, 500)], list[Route](), []
    for place, (realm, names, army) in enumerate(REALMS[:players]):
        capital, left, right = (name.lower() for name in names)
        spots = ((430, 0.0), (290, -0.25), (290, 0.25))
        for name, (radius, aside) in zip(names, spots, strict=True):
            cities.append(City(name.lower(), name, *_point(radius, (place + aside) / players)))
        by_land = ((capital, left), (capital, right), (left, right), (left, HUB.lower()))
        routes += map(Route, (*by_land, (right, HUB.lower())))
        routes.append(Route((right, REALMS[(place + 1) % players][1][1].lower()), "sea"))
        realms.append(StartingRealm(realm.lower(), realm, capital, (left, right), army))
    return CampaignSetup(
        tuple(cities), tuple(routes), tuple(realms), HUB.lower(), scenery=Scenery()
    )
