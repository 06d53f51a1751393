"""Aschenfurt: its plan and its gazetteer put together, and the warbands at its gates."""

from functools import cache
from typing import Final

import msgspec

from condotta.rulesets.mordheim.examples.gazetteer import GROUNDS, PAGES
from condotta.rulesets.mordheim.examples.plan import RIVER, SITES, WALL
from condotta.rulesets.mordheim.setup import Area, CampaignSetup, Entrant, Path, Scenery

WARBANDS: Final = (
    Entrant("eisen", "Eisenwacht", "reikland"),
    Entrant("skrizz", "Skrizz-Tik", "skaven"),
    Entrant("lux", "Lux Aeterna", "sisters"),
    Entrant("mori", "Memento Mori", "undead"),
    Entrant("ignis", "Ignis Purus", "witch_hunters"),
    Entrant("gulden", "Van der Gulden", "marienburg"),
    Entrant("umbra", "Umbra Nona", "possessed"),
    Entrant("fang", "Graufang", "middenheim"),
)


@cache
def aschenfurt(players: int) -> CampaignSetup:
    return CampaignSetup(_areas(), _paths(), WARBANDS[:players], scenery=Scenery(WALL, RIVER))


@cache
def _areas() -> tuple[Area, ...]:
    _heading, *rows = PAGES.strip().splitlines()
    return tuple(_area(*map(str.strip, row.split("|"))) for row in rows)


def _area(name: str, points: str, ground: str, bonus: str, double_for: str, hiring: str) -> Area:
    x, y, _ = SITES[name]
    page = {
        "id": name.lower(),
        "name": name,
        "x": x,
        "y": y,
        "camp": name[0] if ground == "camp" else "",
        "points": int(points),
        "points_for": {kind: 2 * int(points) for kind in double_for.split(", ") if kind},
        "bonus": bonus,
        "hiring": {sword: int(roll) for sword, roll in map(str.split, hiring.split(", "))},
        **GROUNDS[ground]._asdict(),
    }
    # Converting checks every word of the table against the rules' own.
    return msgspec.convert(page, Area)


@cache
def _paths() -> tuple[Path, ...]:
    return tuple(
        Path((name.lower(), other.lower()))
        for name, (_, _, onward) in SITES.items()
        for other in onward.split()
    )
