"""A warband from typed lines, such as `3 Warriors: The Lads; xp 2; gear club (3)`, or a table."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from condotta.formats.rosters.cells import (
    WHOLE,
    bare,
    split,
    ticked,
    unquoted,
    whole,
    without_times,
)
from condotta.formats.rosters.lines import COUNT, NAME, TYPE, Column, Line
from condotta.formats.rosters.results import Imported, Report, RosterError, excerpt
from condotta.games.mordheim.rosters.vocabulary import (
    STAT_OF,
    injury_called,
    kinds_called,
    type_called,
)
from condotta.games.mordheim.rosters.warband import ParsedWarband, ParsedWarrior, import_warband
from condotta.games.mordheim.rules.warbands.injuries import Injury
from condotta.games.mordheim.rules.warbands.listed_roster import ListedWarrior
from condotta.games.mordheim.rules.warbands.profiles import STATS, Stat
from condotta.games.mordheim.rules.warbands.roster import Item
from condotta.kernel.limits import MOST_UNITS
from condotta.kernel.words import listed, say

EXPERIENCE: Final = Column("xp", "Experience", "Esperienza", "Expérience", "xp, exp, px")
GEAR: Final = Column("gear", "Gear", "Equipaggiamento", "Équipement", "equipment")
SKILLS: Final = Column("skills", "Skills", "Abilità", "Compétences", "skill")
RAISED: Final = Column("raised", "Raised", "Aumenti", "Augmentations", "advances")
INJURIES: Final = Column("injuries", "Injuries", "Ferite gravi", "Blessures", "injury")
MISSES: Final = Column("misses", "Misses", "Partite da saltare", "Parties à manquer")
HERO: Final = Column("hero", "Hero", "Eroe", "Héros", tick=True)
PROMOTED: Final = Column("promoted", "Promoted", "Promosso", "Promu", "promossa, promue", tick=True)
LEADS: Final = Column("leads", "Leads", "Capo", "Chef", "leader", tick=True)
INFILTRATES: Final = Column(
    "infiltrates", "Infiltrates", "Infiltrazione", "Infiltration", tick=True
)
_RANK: Final = Column("rank", "Rank", "Rango", "Rang", "role, category")
TICKS: Final = (PROMOTED, LEADS, INFILTRATES)
DETAILS: Final = (EXPERIENCE, GEAR, SKILLS, RAISED, INJURIES, MISSES, *TICKS)

KIND: Final = Column("kind", "Warband", "Banda", "Bande", "kind, warband type")
TREASURY: Final = Column("treasury", "Treasury", "Tesoro", "Trésor", "magot")
SHARDS: Final = Column("shards", "Wyrdstone", "Malapietra", "Pierre magique", "shards, malepierre")
STASH: Final = Column("stash", "Stash", "Scorte", "Réserve")
RATING: Final = Column("rating", "Warband rating", "Valore della banda", "Valeur de bande")
FACTS: Final = (KIND, TREASURY, SHARDS, STASH, RATING)
"""Facts about the whole warband. Each has its own line, or a column that is filled in once."""

COLUMNS: Final = (COUNT, TYPE, NAME, *DETAILS, HERO, _RANK, *FACTS)

LONGEST_ITEM: Final = 120
MOST_GOLD: Final = 100_000
MOST_EXPERIENCE: Final = 1000

_DETAIL_OF: Final = {word: each for each in (*DETAILS, HERO) for word in each.spellings}
_FACT_OF: Final = {word: each for each in FACTS for word in each.spellings} | {
    **dict.fromkeys(("rating", "valore", "valeur"), RATING),
    **dict.fromkeys(("gold", "oro", "or"), TREASURY),
}
_CROWNS: Final = r" ?(?:gc|co|po)"
_COUNTED: Final = re.compile(r"(-?[0-9]+(?:[.,][0-9]+)?(?: ?[x×]\b)?) ?(.*)", re.IGNORECASE)


def read(lines: Sequence[Line], report: Report) -> Imported:
    warband, facts = ParsedWarband(), dict[Column, str]()
    for line in lines:
        with report.at(line.number):
            stated = dict(_facts(line))
            for fact, text in stated.items():
                _set_fact(warband, fact, text, facts.setdefault(fact, text), report)
            if _is_warrior(line):
                warband.warriors += _warriors(line if line.cells else _as_row(line), report)
            elif line.above_header and not stated:
                report.titles.append(line.text)
            elif line.is_total and re.fullmatch(WHOLE, line.cell(COUNT)):
                models = whole(line.cell(COUNT), say("Count"), MOST_GOLD)
                report.compare(say("Models"), models, warband.models)
            elif not stated:
                report.leave_out(line.text)
    return import_warband(warband, warband.gold, report)


def _split_heading(text: str, known: dict[str, Column]) -> tuple[Column, str] | None:
    """The heading that the text starts with, and what follows it."""
    for size in (2, 1, 0):
        found = re.match(rf"([^\W\d]+(?: [^\W\d]+){{{size}}})(?![^\W\d]) ?[:=]? ?(.*)", text)
        if found and bare(found[1]) in known:
            return known[bare(found[1])], found[2]
    return None


def _facts(line: Line) -> Iterator[tuple[Column, str]]:
    if in_columns := [(fact, line.cell(fact)) for fact in FACTS if line.cell(fact)]:
        yield from in_columns
    elif fact := _fact_of_line(line):
        yield fact


def _fact_of_line(line: Line) -> tuple[Column, str] | None:
    """Words need a colon, or a cell of their own: "Warband of the Damned" is a title."""
    if any(map(line.cell, FACTS)) or (fact := _split_heading(line.text, _FACT_OF)) is None:
        return None
    column, text = fact
    labelled = ":" in line.text or column == STASH or bool(kinds_called(text))
    return fact if (labelled if column in (KIND, STASH) else not text[:1].isalpha()) else None


def _set_fact(warband: ParsedWarband, fact: Column, text: str, first: str, report: Report) -> None:
    if bare(text) != bare(first):
        cause = say("“{text}” disagrees with “{first}” above.")
        raise RosterError(cause.about(text=excerpt(text), first=excerpt(first)))
    if fact == KIND:
        warband.kind = text
    elif fact == STASH:
        warband.stash = _items(text, report)
    elif fact == TREASURY:
        warband.treasury = _gold(text)
    elif fact == SHARDS:
        warband.shards = whole(text, say("Wyrdstone"), MOST_GOLD)
    else:
        warband.rating = whole(text, say("Rating"), MOST_GOLD) or None


def _is_warrior(line: Line) -> bool:
    if line.is_total or line.text.startswith("#") or _fact_of_line(line):
        return False
    if line.cells is not None:
        filled = [each for each in (COUNT, TYPE, NAME, *DETAILS) if line.cell(each)]
        return len(filled) > 1 or filled == [TYPE]
    troops = re.split("[:;]", line.text)[0]
    known = type_called(_head(troops)[1])
    plausible = re.match(r"[0-9]{1,3}[xX]?\b", troops) or troops != line.text
    return bool(known or (plausible and not line.above_header))


def _head(text: str) -> tuple[str, str, str]:
    """The count, the type and the name. After a known type, a dash may replace the colon."""
    troops, colon, name = (part.strip() for part in text.partition(":"))
    found = _COUNTED.fullmatch(troops)
    count, troops = (found[1], found[2]) if found else without_times(troops)
    dashed = re.fullmatch("(.+?) [-–—] (.+)", troops)
    if dashed and not colon and type_called(dashed[1]):
        return count, dashed[1], dashed[2]
    return count, troops, name


def _as_row(line: Line) -> Line:
    head, *details = split(line.text, ";") or [""]
    count, troops, name = _head(head)
    cells = {COUNT.key: count, TYPE.key: troops, NAME.key: unquoted(name)}
    for detail in details:
        if (
            keyed := _split_heading(detail, _DETAIL_OF)
            or _split_heading(_reversed(detail), _DETAIL_OF)
        ) is None:
            cause = say("“{text}” must start with one of {words}.", text=excerpt(detail))
            raise RosterError(cause.about(words=listed(each.key for each in (*DETAILS, HERO))))
        column, text = keyed
        text = text or ("yes" if column in (*TICKS, HERO) else "")
        cells[column.key] = f"{cells[column.key]}, {text}" if column.key in cells else text
    return line._replace(cells=cells)


def _reversed(detail: str) -> str:
    """`12 xp` is `xp 12`."""
    return " ".join(reversed(detail.split(" ", 1))) if detail[0].isdigit() else detail


def _warriors(line: Line, report: Report) -> list[ParsedWarrior]:
    if not bare(line.cell(TYPE)):
        raise RosterError(say("“{text}” names no type of warrior.", text=excerpt(line.text)))
    if (remark := re.search(r"\([^()]+\)", line.cell(TYPE))) and type_called(line.cell(TYPE)):
        cause = say("“{text}” was left out. Gear is written as in “Captain; gear sword, axe”.")
        report.warn(cause.about(text=excerpt(remark[0])))
    experience = line.cell(EXPERIENCE)
    listing = ListedWarrior(
        type=line.cell(TYPE),
        name=report.name(line.cell(NAME)),
        count=whole(line.cell(COUNT) or "1", say("Count"), MOST_UNITS),
        experience=whole(experience, say("Experience"), MOST_EXPERIENCE) if experience else None,
        promoted=ticked(line.cell(PROMOTED), say("Promoted")),
        leads=ticked(line.cell(LEADS), say("Leader")),
        infiltrates=ticked(line.cell(INFILTRATES), say("Infiltrates")),
        raised=tuple(map(_stat, split(line.cell(RAISED), ",;"))),
        skills=tuple(
            report.name(unquoted(each), LONGEST_ITEM) for each in split(line.cell(SKILLS), ",;")
        ),
        injuries=tuple(map(_injury, split(line.cell(INJURIES), ",;"))),
        misses=whole(line.cell(MISSES) or "0", say("Games to miss"), 20),
        gear=_items(line.cell(GEAR), report),
    )
    if not listing.count:
        report.warn(say("Its count is 0, so it was left out."))
        return []
    hero = ticked(line.cell(HERO), say("Hero")) or type_called(line.cell(_RANK)) == "hero"
    return [ParsedWarrior(listing, hero)]


def _gold(text: str) -> int:
    return whole(re.sub(f"{_CROWNS}$", "", text, flags=re.IGNORECASE), say("Gold"), MOST_GOLD)


def _items(text: str, report: Report) -> tuple[Item, ...]:
    return tuple(_item(each, report) for each in split(text, ",;"))


def _item(text: str, report: Report) -> Item:
    priced = re.fullmatch(rf'(.*)\((-?[0-9.]+(?:{_CROWNS})?)\)([^()"]*)', text, re.IGNORECASE)
    name, price = (priced[1].strip() + priced[3], _gold(priced[2])) if priced else (text, 0)
    return Item(report.name(unquoted(name), LONGEST_ITEM), price)


def _stat(text: str) -> Stat:
    if (stat := STAT_OF.get(bare(text.replace("+1", "")))) is None:
        cause = say("“{text}” is not one of the characteristics {names}.", text=excerpt(text))
        raise RosterError(cause.about(names=listed(each.upper() for each in STATS)))
    return stat


def _injury(text: str) -> Injury:
    if (injury := injury_called(text)) is None:
        raise RosterError(say("“{text}” is not a serious injury.", text=excerpt(text)))
    return injury
