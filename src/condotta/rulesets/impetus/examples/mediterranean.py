"""Six ancient powers round the Mediterranean."""

from condotta.rulesets.impetus.examples import armies
from condotta.rulesets.impetus.setup import (
    CampaignSetup,
    City,
    Route,
    RouteKind,
    Scenery,
    StartingRealm,
)

CITIES = {
    "Gades": (-6.3, 36.5), "Numantia": (-2.5, 41.8), "Mastia": (-1.0, 37.6),
    "Roma": (12.5, 41.9), "Genua": (8.9, 44.4), "Tarentum": (17.2, 40.5),
    "Pella": (22.5, 40.8), "Corinthus": (22.9, 37.9), "Byzantium": (29.0, 41.0),
    "Antiochia": (36.2, 36.2), "Ephesus": (27.3, 37.9), "Tyrus": (35.2, 33.3),
    "Thebae": (32.6, 25.7), "Cyrene": (21.9, 32.8), "Alexandria": (29.9, 31.2),
    "Carthago": (10.3, 36.8), "Iol": (2.2, 36.6), "Lepcis": (14.3, 32.6),
    "Syracusae": (15.3, 37.1),
}  # fmt: skip

REALMS = (
    ("Iberia", "Gades Numantia Mastia", armies.IBERIAN),
    ("Italia", "Roma Genua Tarentum", armies.LEGION),
    ("Macedonia", "Pella Corinthus Byzantium", armies.PHALANX),
    ("Syria", "Antiochia Ephesus Tyrus", armies.EASTERN),
    ("Aegyptus", "Thebae Alexandria Cyrene", armies.NILE),
    ("Africa", "Carthago Lepcis Iol", armies.PUNIC),
)

ROUTES: dict[RouteKind, str] = {
    "land": "gades-numantia gades-mastia numantia-mastia numantia-genua roma-genua roma-tarentum "
    "pella-corinthus pella-byzantium byzantium-ephesus antiochia-ephesus antiochia-tyrus "
    "thebae-alexandria carthago-iol carthago-lepcis",
    "sea": "mastia-iol genua-iol tarentum-corinthus tarentum-syracusae corinthus-syracusae "
    "corinthus-ephesus corinthus-cyrene ephesus-alexandria lepcis-syracusae cyrene-syracusae "
    "mastia-syracusae",
    "desert": "tyrus-alexandria alexandria-cyrene thebae-cyrene cyrene-lepcis iol-lepcis",
}


def _project(longitude: float, latitude: float) -> tuple[int, int]:
    return round((longitude + 10) * 30), round((47 - latitude) * 38)


def mediterranean() -> CampaignSetup:
    cities = tuple(City(name.lower(), name, *_project(*place)) for name, place in CITIES.items())
    routes = tuple(
        Route((one, other), kind)
        for kind, pairs in ROUTES.items()
        for one, other in (pair.split("-") for pair in pairs.split())
    )
    realms = tuple(
        StartingRealm(name.lower(), name, capital, tuple(provinces), army)
        for name, held, army in REALMS
        for capital, *provinces in [held.lower().split()]
    )
    return CampaignSetup(cities, routes, realms, "syracusae", scenery=Scenery())
