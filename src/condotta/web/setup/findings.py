"""A draft's errors and warnings, each with the step that fixes it.

The rules say what is wrong, but not where. So one step's part of the table after another is
replaced by something sound, and a finding belongs to the step that makes it go away.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from condotta.club.models import Game
from condotta.formats.setups.tables import findings_of
from condotta.kernel.setup_tables import Table
from condotta.kernel.words import Phrase
from condotta.web.setup.steps import StepLink, steps_of, wizard_of
from condotta.web.setup.wizard import WizardStep


class Finding(NamedTuple):
    text: Phrase
    step: StepLink


class DraftReview(NamedTuple):
    errors: list[Finding]
    warnings: list[Finding]

    def errors_of(self, slug: str) -> list[Finding]:
        return [error for error in self.errors if error.step.slug == slug]


def review(game: Game) -> DraftReview:
    """A finding that belongs to no step is shown on the first."""
    table, steps = game.draft.table, wizard_of(game.ruleset).steps
    links = dict(zip(steps, steps_of(game), strict=True))
    errors, warnings = findings_of(table)
    left_after = dict(_left_after_each(steps, table, [*errors, *warnings]))

    def placed(finding: Phrase) -> Finding:
        ended_by = (step for step, left in left_after.items() if finding not in left)
        owned_by = (step for step in steps if step.owns(finding, table))
        return Finding(finding, links[next(chain(ended_by, owned_by, steps))])

    return DraftReview(list(map(placed, errors)), list(map(placed, warnings)))


def _left_after_each(
    steps: Iterable[WizardStep], table: Table, left: list[Phrase]
) -> Iterator[tuple[WizardStep, list[Phrase]]]:
    """The draft is checked again only while something is left, and a step has a part in it."""
    for step in sorted(steps, key=lambda step: not step.checked_first):
        if left and (valid := step.with_valid_part(table)) != table:
            table, still = valid, [*chain(*findings_of(valid))]
            left = [finding for finding in left if finding in still]
            yield step, left
