"""A warband from an army builder. Ids are matched where there are any: names get translated."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from condotta.formats.rosters.army_builders import BuiltRoster, Cost, Selection
from condotta.formats.rosters.cells import bare, tidy, whole
from condotta.formats.rosters.results import Imported, Report, RosterError, excerpt
from condotta.games.mordheim.rosters.lines import LONGEST_ITEM, MOST_EXPERIENCE, MOST_GOLD
from condotta.games.mordheim.rosters.vocabulary import STAT_OF, injury_called, kinds_called
from condotta.games.mordheim.rosters.warband import ParsedWarband, ParsedWarrior, import_warband
from condotta.games.mordheim.rules.warbands.injuries import Injury
from condotta.games.mordheim.rules.warbands.listed_roster import ListedWarrior
from condotta.games.mordheim.rules.warbands.profiles import Stat
from condotta.games.mordheim.rules.warbands.roster import Item
from condotta.kernel.limits import MOST_UNITS
from condotta.kernel.words import Phrase, say

_GAME: Final = "9481a749-7900-614b-1695-bdc2899069c1"
_GOLD: Final = "points"
_RATING: Final = "wb-rating"
_HEROES: Final = "a0fce0bc-02e0-a064-7a39-5b97ff8a9c94"
_HENCHMEN: Final = "f9b08d8e-4922-78d5-78ad-2047bff52dc8"
_HIRED: Final = {
    "71f7-5ee6-ab09-7fd9",
    "1eb693ec-1f8e-b7c3-7ae8-0c1b23146dea",
    "0aea-26b8-980b-28aa",
}
_NOT_MODELS: Final = {"4852-c4cb-82b0-b7fa", "a31acb39-8ce9-d6d7-bcc9-f3144d63db48"}
_EXPERIENCE: Final = ("640e-e79a-2fac-68bc", "d769-0d85-e810-df60")
_PROMOTION: Final = ("0f2c78d6-e019-6b88-136a-9e00031645e5", "534a-6ec6-5d82-da7f")
_TREASURY: Final = "8937-b8a1-515d-cc2a"

_CROWNS: Final = re.compile(r"gold( crowns?)?|gc|treasury|or|oro|corone d oro|couronnes d or")
_SHARDS: Final = re.compile(r"wyrdstone|warpstone|malapietra|malepierre|pierres? magiques?")
_SKILLS: Final = re.compile(r"\b(skills?|competences?|abilita|spells?|prayers?|sorts|prieres)\b")
_INJURIES: Final = re.compile(r"\b(injur(y|ies)|blessures graves|ferite)\b")
_FOLDERS: Final = re.compile(r"equipment|equipement|equipaggiamento|characteristic increases")
_CHANGE: Final = re.compile(r"(\+ ?1|1 ?\+|- ?1) ?(\w+)")


def _is_mordheim(roster: BuiltRoster) -> bool:
    """Another game's data reuses the id, so a name, where there is one, decides."""
    name = bare(roster.game_system_name[:200])
    return "mordheim" in name if name else roster.game_system_id == _GAME


def read(roster: BuiltRoster, report: Report) -> Imported | None:
    if not _is_mordheim(roster):
        return None
    tops = [each for force in roster.all_forces for each in force.selections]
    others = [each for each in tops if not _is_warrior(each)]
    warband = ParsedWarband(_kind(roster, others))
    for each in filter(_is_warrior, tops):
        with report.at(each.custom_name or each.name):
            warband.warriors += _warriors(each, report)
    for each in (leaf for top in others for leaf in top.and_below()):
        with report.at(each.name):
            _read_stash(warband, each, report)
    report.settle(warband.models)
    if title := tidy(roster.name[:200]):
        report.titles.append(title)
    gold, rating = (_total(_costs(tops), kind) for kind in (_GOLD, _RATING))
    report.compare(say("Gold"), _total(roster.costs, _GOLD) or None, gold)
    warband.rating = rating or warband.rating_by_the_rules
    report.compare(say("Rating"), _total(roster.costs, _RATING) or None, warband.rating)
    return import_warband(warband, gold, report)


def _categories(selection: Selection) -> set[str]:
    return {category.entry_id for category in selection.categories}


def _is_warrior(top: Selection) -> bool:
    if _categories(top) & {_HEROES, _HENCHMEN, *_HIRED}:
        return True
    return top.type in ("model", "unit") and not _categories(top) & _NOT_MODELS


def _kind(roster: BuiltRoster, others: Sequence[Selection]) -> str:
    """The catalogue of the force with the heroes. Mercenaries give their city in a setting."""
    forces = roster.all_forces
    led = [f for f in forces if any(_HEROES in _categories(each) for each in f.selections)]
    kind = tidy((led or forces)[0].catalogue_name[:200]) if forces else ""
    if len(cities := kinds_called(kind)) > 1:
        settings = (each.name for top in others for each in top.and_below())
        return next(
            (name for name in settings if kinds_called(name) in ([c] for c in cities)), kind
        )
    return kind


def _costs(selections: Iterable[Selection]) -> Iterator[Cost]:
    return (cost for top in selections for each in top.and_below() for cost in each.costs)


def _total(costs: Iterable[Cost], kind: str) -> int:
    total = sum(cost.value for cost in costs if cost.type_id == kind)
    if not (math.isfinite(total) and abs(total) <= MOST_GOLD):
        raise RosterError(say("A cost is not a number up to {most}.", most=MOST_GOLD))
    return round(total)


def _number(selection: Selection, what: Phrase, most: int) -> int:
    return whole(str(selection.number), what, most)


def _read_stash(warband: ParsedWarband, each: Selection, report: Report) -> None:
    """Reads gold, wyrdstone or spare gear. Settings cost nothing, so they are skipped."""
    name, price = bare(each.name), _total(each.costs, _GOLD)
    if each.entry_id.endswith(_TREASURY) or (price and _CROWNS.fullmatch(name)):
        warband.treasury = whole(str(warband.treasury + each.number), say("Gold"), MOST_GOLD)
    elif _SHARDS.search(name) and not price and not each.selections:
        warband.shards = whole(str(warband.shards + each.number), say("Wyrdstone"), MOST_GOLD)
    elif price:
        warband.stash += _items(each, 1, report)


def _warriors(top: Selection, report: Report) -> list[ParsedWarrior]:
    """A group is either one selection for each model, or a unit that holds its models."""
    models = [each for each in top.selections if each.type == "model"] or [top]
    if not (count := sum(_number(each, say("Count"), MOST_UNITS) for each in models)):
        report.warn(say("Its count is 0, so it was left out."))
        return []
    parts = _WarriorDetails(count, report)
    for each in top.selections:
        parts.take(each, each.group, is_model=each.type == "model")
    listing = ListedWarrior(
        type=top.name or models[0].name,
        name=report.name(top.custom_name or models[0].custom_name),
        count=count,
        experience=whole(str(parts.experience // count), say("Experience"), MOST_EXPERIENCE),
        promoted=parts.promoted,
        infiltrates=any("infiltra" in bare(skill) for skill in parts.skills),
        raised=tuple(parts.raised),
        skills=tuple(parts.skills),
        injuries=tuple(parts.injuries),
        gear=tuple(parts.gear),
    )
    return [ParsedWarrior(listing, _HEROES in _categories(top))]


class _WarriorDetails:
    """Sorts the selections under a warrior. Numbers and costs are for all the group's models."""

    def __init__(self, models: int, report: Report) -> None:
        self.models, self.report = models, report
        self.experience, self.promoted = 0, False
        self.raised: list[Stat] = []
        self.skills: list[str] = []
        self.injuries: list[Injury] = []
        self.gear: list[Item] = []

    def take(self, part: Selection, under: str, *, is_model: bool = False) -> None:
        name, under = bare(part.name), bare(f"{under} {part.group}"[-200:])
        if part.entry_id.endswith(_EXPERIENCE):
            self.experience += part.number
        elif part.entry_id.endswith(_PROMOTION):
            self.promoted = True
        elif (change := _CHANGE.fullmatch(part.name)) and bare(change[2]) in STAT_OF:
            # A loss comes with its injury, which the ledger applies itself.
            times = 0 if "-" in change[1] else _each(part, self.models)
            self.raised += [STAT_OF[bare(change[2])]] * times
        elif injury := injury_called(part.name):
            self.injuries.append(injury)
        elif not (is_model or _is_folder(part)):
            self._take_leaf(part, under)
        for child in part.selections:
            self.take(child, f"{under} {name}")

    def _take_leaf(self, part: Selection, under: str) -> None:
        if _SKILLS.search(under):
            self.skills.append(excerpt(part.name, LONGEST_ITEM))
        elif _INJURIES.search(under):
            self.report.warn(say("“{text}” is not a serious injury.", text=excerpt(part.name)))
        else:
            self.gear += _items(part, self.models, self.report)


def _is_folder(part: Selection) -> bool:
    name = bare(part.name)
    named = _SKILLS.search(name) or _INJURIES.search(name) or _FOLDERS.fullmatch(name)
    return not _total(part.costs, _GOLD) and bool(part.selections or named)


def _each(part: Selection, models: int) -> int:
    """How many each model has."""
    return -(-_number(part, say("Count"), MOST_UNITS) // models)


def _items(part: Selection, models: int, report: Report) -> tuple[Item, ...]:
    if not (each := _each(part, models)):
        return ()
    price = max(0, _total(part.costs, _GOLD)) // (each * models)
    return (Item(report.name(part.name, LONGEST_ITEM), price),) * each
