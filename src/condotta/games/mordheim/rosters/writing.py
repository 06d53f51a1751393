"""A warband as text or as a table, either of which reads back to the same roster."""

import re
from collections.abc import Iterable, Mapping
from typing import Final

import msgspec

from condotta.formats.rosters.cells import bare, quoted, spaced, tidy
from condotta.formats.rosters.lines import COUNT, NAME, TYPE, Column
from condotta.formats.spreadsheets import Cell
from condotta.games.mordheim.rosters import lines
from condotta.games.mordheim.rosters.lines import DETAILS, FACTS, TICKS
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.listed_roster import ListedRoster, ListedWarrior
from condotta.games.mordheim.rules.warbands.roster import Item, Roster, Warrior
from condotta.games.mordheim.rules.warbands.troops import TROOPS
from condotta.kernel.values import Json
from condotta.kernel.words import ENGLISH

WRITTEN: Final = (COUNT, TYPE, NAME, *DETAILS, *FACTS)
EXAMPLE: Final = """\
Warband: Reiklanders
Captain; xp 20; gear sword (10), helmet (10)
Champion; xp 8; gear axe (5)
Youngblood; gear club (3)
3 Warrior; gear club (3)
2 Marksman; gear bow (10)"""


def as_text(entry: Mapping[str, Json]) -> str:
    if (roster := _roster_of(entry)) is None:
        return ""
    facts = (f"{fact.en}: {value}" for fact, value in _facts(entry, roster).items() if value)
    return "\n".join((*facts, *map(_as_line, roster.warriors)))


def as_rows(entry: Mapping[str, Json]) -> list[list[Cell]]:
    """What is true of the whole warband goes on the first row."""
    if (roster := _roster_of(entry)) is None or not roster.warriors:
        return []
    rows = [_cells(each) for each in roster.warriors]
    rows[0] |= _facts(entry, roster)
    return [[row.get(column, "") for column in WRITTEN] for row in rows]


def as_listed(roster: Roster) -> ListedRoster:
    """A running game's roster, in the set-up file's format."""
    warriors = tuple(_as_listing(each, roster) for each in roster.warriors)
    return ListedRoster(warriors, roster.gold, roster.shards, roster.stash, roster.stated_rating)


def _as_listing(warrior: Warrior, roster: Roster) -> ListedWarrior:
    return ListedWarrior(
        type=warrior.type,
        name=warrior.name.given,
        count=warrior.count,
        experience=warrior.experience if roster.depth == "ledger" else None,
        promoted=warrior.rank != warrior.troops.rank,
        leads=warrior.id == roster.leader,
        infiltrates=warrior.infiltrates,
        raised=warrior.raised,
        skills=warrior.skills,
        injuries=warrior.injuries,
        misses=warrior.misses,
        gear=warrior.gear,
    )


def _roster_of(entry: Mapping[str, Json]) -> ListedRoster | None:
    return msgspec.convert(entry["roster"], ListedRoster) if entry.get("roster") else None


def _facts(entry: Mapping[str, Json], roster: ListedRoster) -> dict[Column, Cell]:
    return {
        lines.KIND: ENGLISH.render(KINDS[entry.get("kind", "reikland")].name),
        lines.TREASURY: roster.treasury or "",
        lines.SHARDS: roster.shards or "",
        lines.STASH: _items(roster.stash),
        lines.RATING: roster.rating or "",
    }


def _cells(listing: ListedWarrior) -> dict[Column, Cell]:
    troops = TROOPS.get(listing.type)
    return {
        COUNT: listing.count,
        TYPE: ENGLISH.render(troops.name) if troops else listing.type,
        NAME: tidy(listing.name),
        lines.EXPERIENCE: "" if listing.experience is None else listing.experience,
        lines.GEAR: _items(listing.gear),
        lines.SKILLS: ", ".join(map(_literal, listing.skills)),
        lines.RAISED: ", ".join(stat.upper() for stat in listing.raised),
        lines.INJURIES: ", ".join(injury.replace("_", " ") for injury in listing.injuries),
        lines.MISSES: listing.misses or "",
        **{tick: "x" * getattr(listing, tick.key) for tick in TICKS},
    }


def _as_line(listing: ListedWarrior) -> str:
    cells = _cells(listing)
    troops = spaced((str(listing.count) if listing.count > 1 else "", str(cells[TYPE])))
    details = (
        column.key if column in TICKS else f"{column.key} {cells[column]}"
        for column in DETAILS
        if cells[column] != ""
    )
    return "; ".join((f"{troops}: {_literal(listing.name)}" if listing.name else troops, *details))


def _items(items: Iterable[Item]) -> str:
    return ", ".join(
        f"{_literal(item.name)} ({item.price})" if item.price else _literal(item.name)
        for item in items
    )


def _literal(name: str) -> str:
    """Quotes a name whose punctuation could be mistaken for the notation's."""
    name = tidy(name)
    return quoted(name) if not bare(name) or re.search(r'[,;"(]|^[:=]', name) else name
