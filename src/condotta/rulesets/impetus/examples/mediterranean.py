"""Six ancient powers round the Mediterranean.

It is the wheel in disguise: each realm has a route to both neighbours, and one to Syracusae.
"""

from functools import cache

from condotta.rulesets.impetus.examples import armies, coasts
from condotta.rulesets.impetus.setup import (
    CampaignSetup,
    City,
    Outline,
    Route,
    RouteKind,
    Scenery,
    StartingRealm,
)

CITIES = {
    "Gades": "-6.1,37.1", "Numantia": "-2.7,41.7", "Mastia": "-1.3,38",
    "Roma": "12.2,42", "Genua": "8.7,44.8", "Tarentum": "17.1,40.7",
    "Pella": "22,41.2", "Corinthus": "22.4,37.7", "Byzantium": "28.9,41.2",
    "Antiochia": "36.6,36.6", "Ephesus": "27.6,37.8", "Tyrus": "35.5,33",
    "Thebae": "31.6,27.2", "Cyrene": "21.7,32.5", "Alexandria": "30,30.9",
    "Carthago": "9.9,36.5", "Iol": "2.7,36.2", "Lepcis": "14,32.2",
    "Syracusae": "14.9,37.2",
}  # fmt: skip

REALMS = (
    ("Iberia", "Gades Numantia Mastia", armies.IBERIAN),
    ("Italia", "Roma Genua Tarentum", armies.LEGION),
    ("Macedonia", "Pella Corinthus Byzantium", armies.PHALANX),
    ("Syria", "Antiochia Ephesus Tyrus", armies.EASTERN),
    ("Aegyptus", "Thebae Alexandria Cyrene", armies.NILE),
    ("Africa", "Carthago Lepcis Iol", armies.PUNIC),
)

# Each route is its two cities, and the points that it bends through.
ROUTES: dict[RouteKind, dict[str, str]] = {
    "land": {
        "gades numantia": "-5.3,39.6",
        "gades mastia": "",
        "numantia mastia": "",
        "numantia genua": "1,43 4.2,44.3",
        "genua roma": "10.6,43.8",
        "genua tarentum": "11.3,44.6 13.1,43.4 14.7,41.9",
        "roma tarentum": "14.4,41.05",
        "pella corinthus": "21.9,39.5",
        "pella byzantium": "25.4,41.7",
        "byzantium ephesus": "29.8,40.5 29.2,39.1",
        "antiochia ephesus": "34.8,37.7 31,38.1",
        "antiochia tyrus": "36.5,34.7",
        "thebae alexandria": "31,29",
        "alexandria cyrene": "28.6,30.5 25,31.1",
        "carthago iol": "6.2,36",
        "carthago lepcis": "9.5,34.2 11,32.7",
    },
    "sea": {
        "mastia iol": "",
        "tarentum corinthus": "18.2,39.3 20,37.9",
        "corinthus byzantium": "24.3,37.4 25.4,39.3 26.4,40.1 27.6,40.65",
        "ephesus tyrus": "26.7,36.9 27.6,35.4 31.5,34",
        "mastia syracusae": "3,38.1 9.6,38.1 12.9,36.6",
        "tarentum syracusae": "17.6,39 16.9,37.7",
        "corinthus syracusae": "20.4,37.1",
        "tyrus syracusae": "30,33.1 23,34.3",
        "cyrene syracusae": "18,34.3",
        "lepcis syracusae": "",
    },
    "desert": {
        "tyrus alexandria": "34.7,31 32.7,30.5",
        "thebae cyrene": "25.5,28.7",
        "cyrene lepcis": "20.6,30.4 19,29.6 15.7,30.6",
        "iol lepcis": "5.5,33.4 10,31.7",
    },
}


def _project(points: str) -> Outline:
    """A degree of longitude is about three quarters of one of latitude, at Syracusae."""
    degrees = (map(float, point.split(",")) for point in points.split())
    return tuple((round((east + 10) * 30), round((47 - north) * 40)) for east, north in degrees)


@cache
def mediterranean() -> CampaignSetup:
    cities = tuple(City(name.lower(), name, *_project(at)[0]) for name, at in CITIES.items())
    routes = tuple(
        Route((one, other), kind, _project(bends))
        for kind, of_kind in ROUTES.items()
        for ends, bends in of_kind.items()
        for one, other in [ends.split()]
    )
    realms = tuple(
        StartingRealm(name.lower(), name, capital, tuple(provinces), army)
        for name, held, army in REALMS
        for capital, *provinces in [held.lower().split()]
    )
    scenery = Scenery(
        land=tuple(map(_project, (coasts.MAINLAND, *coasts.ISLANDS.values()))),
        deserts=tuple(map(_project, coasts.DESERTS.values())),
    )
    return CampaignSetup(cities, routes, realms, "syracusae", scenery=scenery)
