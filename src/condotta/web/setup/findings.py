"""What is wrong with a draft, each thing with the step that mends it.

The rules say what is wrong, but not where. So one step's part of the table after another is
replaced by something sound, and a finding belongs to the step that makes it go away.
"""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from functools import partial
from itertools import chain
from typing import Final, NamedTuple

from condotta.club.drafts import Table, seat_entries
from condotta.club.models import Game
from condotta.formats.setups import find_setup, findings_of, table_of
from condotta.kernel.names import bad_names, namesakes
from condotta.kernel.words import Phrase
from condotta.web.setup.steps import Step, steps_of


class Finding(NamedTuple):
    text: Phrase
    step: Step


class Review(NamedTuple):
    errors: list[Finding]
    warnings: list[Finding]

    def errors_of(self, step: str) -> list[Finding]:
        return [error for error in self.errors if error.step.name == step]


def _without(key: str, table: Table) -> Table:
    return {other: part for other, part in table.items() if other != key}


def _with_lent_armies(table: Table) -> Table:
    table = deepcopy(table)
    lender = seat_entries(table_of(find_setup(table["ruleset"])))[0]
    for entry in seat_entries(table):
        entry.pop("roster", None)
        if "army" in lender:
            entry["army"] = lender["army"]
    return table


_MENDS: Final[Mapping[str, Callable[[Table], Table]]] = {
    "under-way": partial(_without, "under_way"),
    "armies": _with_lent_armies,
    "options": partial(_without, "options"),
}


def review(game: Game) -> Review:
    table, steps = game.draft.table, {step.name: step for step in steps_of(game)}
    errors, warnings = findings_of(table)
    left_after = dict(_left_after_each_step(table, [*errors, *warnings]))

    def placed(finding: Phrase) -> Finding:
        mended_by = (step for step, left in left_after.items() if finding not in left)
        otherwise = "players" if "map" not in steps or _is_of_seats(finding, table) else "map"
        return Finding(finding, steps[next(mended_by, otherwise)])

    return Review(list(map(placed, errors)), list(map(placed, warnings)))


def _left_after_each_step(table: Table, left: list[Phrase]) -> Iterator[tuple[str, list[Phrase]]]:
    """The draft is checked again only while something is left, and a step has a part in it."""
    for step, mend in _MENDS.items():
        if left and (mended := mend(table)) != table:
            table, still = mended, [*chain(*findings_of(mended))]
            left = [finding for finding in left if finding in still]
            yield step, left


def _is_of_seats(finding: Phrase, table: Table) -> bool:
    names = [entry["name"] for entry in seat_entries(table)]
    return finding in (*bad_names(names), *namesakes(names))
