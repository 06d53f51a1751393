"""Adding, removing and moving the seats of a draft, so that its table stays sound."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Final

from msgspec.structs import asdict

from condotta.club.drafts import Table, seat_entries, seat_names
from condotta.club.models import Game
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.baltic.setup import Monopoly
from condotta.rulesets.impetus import checks as impetus
from condotta.rulesets.mordheim import checks as mordheim
from condotta.web.language import in_words
from condotta.web.setup.tables import put
from condotta.web.sides import SHIELDS, Side, seated

PLAYERS: Final[Mapping[str, range]] = {
    "impetus": impetus.PLAYERS,
    "mordheim": range(mordheim.FEWEST_WARBANDS, SHIELDS + 1),
}
MOST_SEATS: Final = 36
"""A file may bring more warbands than the pages offer: one for each letter or digit of a camp."""
NAMED: Final[Mapping[str, Phrase]] = {
    "impetus": say("Realm"),
    "mordheim": say("Warband"),
    "baltic": say("Commander"),
}


def sides_of(game: Game) -> dict[Seat, Side]:
    return seated(seat_names(game), game.roles.all())


def blank_table(ruleset: str) -> Table:
    """No map and no armies, and the fewest seats that the rules allow."""
    table: Table = {"ruleset": ruleset}
    if ruleset == "baltic":
        table["sides"] = [{"commanders": []}, {"commanders": []}]
        for side in table["sides"]:
            prince = _newcomer(table, "prince", say("Prince {number}"))
            side["commanders"].append(prince | {"army": [], "rank": "prince"})
        return table
    parts = (
        ("cities", "routes", "realms") if ruleset == "impetus" else ("areas", "paths", "warbands")
    )
    table |= {part: [] for part in parts}
    for _ in range(PLAYERS[ruleset][0]):
        add_player(table)
    return table


def add_player(table: Table) -> None:
    if table["ruleset"] == "impetus":
        realm = _newcomer(table, "realm", say("Realm {number}"))
        table["realms"].append(realm | {"capital": "", "provinces": [], "army": []})
    else:
        table["warbands"].append(_newcomer(table, "warband", say("Warband {number}")))


def add_captain(table: Table, side: int) -> None:
    captain = _newcomer(table, "captain", say("Captain {number}"))
    table["sides"][side]["commanders"].append(captain | {"army": [], "rank": "captain"})


def _newcomer(table: Table, stem: str, name: Phrase) -> Table:
    entries = seat_entries(table)
    seats, names = {each["seat"] for each in entries}, {each["name"] for each in entries}
    first = 1 if stem == "captain" else len(entries) + 1
    offers = ((f"{stem}{n}", in_words(name.about(number=n))) for n in count(first))
    return next({"seat": s, "name": n} for s, n in offers if s not in seats and n not in names)


def remove(table: Table, seat: Seat) -> None:
    """A realm's cities stay on the map, for the organiser to give away or delete."""
    _rearrange(table, seat, lambda entries, place: entries.pop(place))
    if table.get("terrain_layer") == seat:
        del table["terrain_layer"]
    if under_way := table.get("under_way"):
        _forget(under_way, seat)


def _forget(under_way: Table, seat: Seat) -> None:
    for key in ("realms", "warbands"):
        under_way.get(key, {}).pop(seat, None)
    for key in ("wars", "alliances"):
        put(under_way, key, [pair for pair in under_way.get(key, ()) if seat not in pair])
    put(under_way, "order", [other for other in under_way.get("order", ()) if other != seat])
    put(under_way, "sieges", [s for s in under_way.get("sieges", ()) if s["besieger"] != seat])
    holders = under_way.get("holders", {})
    under_way["holders"] = {place: holder for place, holder in holders.items() if holder != seat}
    for realm in under_way.get("realms", {}).values():
        put(
            realm,
            "open_capitals",
            [each for each in realm.get("open_capitals", ()) if each != seat],
        )
        if realm.get("lord") == seat:
            for key in ("lord", "lord_defeats", "may_go_free"):
                realm.pop(key, None)


def move_up(table: Table, seat: Seat) -> None:
    _rearrange(table, seat, lambda entries, place: entries.insert(place - 1, entries.pop(place)))


def _rearrange(table: Table, seat: Seat, move: Callable[[list[Table], int], object]) -> None:
    """Whoever comes first on a side has the rank that its leader had."""
    for side in table.get("sides", ()):
        rank = side["commanders"][0].get("rank", "prince")
        _move_within(side["commanders"], seat, move)
        set_ranks(side, rank)
    for key in ("realms", "warbands"):
        _move_within(table.get(key, []), seat, move)


def _move_within(
    entries: list[Table], seat: Seat, move: Callable[[list[Table], int], object]
) -> None:
    if seat in (seats := [entry["seat"] for entry in entries]):
        move(entries, seats.index(seat))


def set_ranks(side: Table, leader: str) -> None:
    for place, commander in enumerate(side["commanders"]):
        commander["rank"] = "captain" if place else leader


def grant(table: Table, side: int, monopoly: Monopoly) -> None:
    table["sides"][side].setdefault("monopolies", []).append(asdict(monopoly))


def revoke(table: Table, side: int, line: int) -> None:
    del table["sides"][side]["monopolies"][line]
