"""What is wrong with a draft, each thing with the step that mends it.

The rules say what is wrong, but not where. So one step's part of the table after another is
replaced by something sound, and a finding belongs to the step that makes it go away.
"""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from typing import Final, NamedTuple

from condotta.club.drafts import Table, seat_entries
from condotta.club.models import Game
from condotta.formats.setups import find_setup, findings_of, table_of
from condotta.kernel.names import bad_names, used_twice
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


def _lend_armies(table: Table) -> None:
    lender = seat_entries(table_of(find_setup(table["ruleset"])))[0]
    for entry in seat_entries(table):
        entry.pop("roster", None)
        if "army" in lender:
            entry["army"] = lender["army"]


_MENDS: Final[Mapping[str, Callable[[Table], object]]] = {
    "under-way": lambda table: table.pop("under_way", None),
    "armies": _lend_armies,
    "options": lambda table: table.pop("options", None),
}


def review(game: Game) -> Review:
    table, steps = game.draft.table, {step.name: step for step in steps_of(game)}
    errors, warnings = findings_of(table)
    left_after = dict(_left_after_each_step(table)) if errors or warnings else {}

    def placed(finding: Phrase) -> Finding:
        mended_by = (step for step, left in left_after.items() if finding not in left)
        otherwise = "players" if "map" not in steps or _is_of_seats(finding, table) else "map"
        return Finding(finding, steps[next(mended_by, otherwise)])

    return Review(list(map(placed, errors)), list(map(placed, warnings)))


def _left_after_each_step(table: Table) -> Iterator[tuple[str, list[Phrase]]]:
    table = deepcopy(table)
    for step, mend in _MENDS.items():
        mend(table)
        errors, warnings = findings_of(table)
        yield step, [*errors, *warnings]


def _is_of_seats(finding: Phrase, table: Table) -> bool:
    names = [entry["name"] for entry in seat_entries(table)]
    return finding in (*bad_names(names), *used_twice(names))
