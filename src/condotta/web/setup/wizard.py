"""What a game says of its set-up wizard: where a draft starts, and its steps."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, TypeVar

from django.http import HttpResponse

from condotta.kernel.setup_tables import Table
from condotta.kernel.words import Phrase


class Route(NamedTuple):
    view: Callable[..., HttpResponse]
    """Is given the request and the game. Only the organiser of a draft reaches it."""
    methods: Sequence[str] = ("GET",)


class WizardStep:
    slug: str
    title: Phrase
    checked_first: ClassVar[bool] = False
    """Whether `with_valid_part` is tried before that of the steps in front of it."""

    def routes(self) -> Mapping[str, Route]:
        """By their paths under its slug. Its own page is at the empty one."""
        raise NotImplementedError

    def with_valid_part(self, table: Table) -> Table:
        """A copy with this step's keys made valid. Findings that then vanish belong to it."""
        return table

    def owns(self, finding: Phrase, table: Table) -> bool:
        """Whether a finding that no `with_valid_part` removes belongs to this step."""
        return False

    def file_errors(self, table: Table) -> Iterable[Phrase]:
        """What it could not show of an uploaded file, and so could not correct."""
        return ()

    def summary(self, table: Table) -> tuple[Phrase, Phrase] | None:
        """A label and a value for the last check."""
        return None


StepT = TypeVar("StepT", bound=WizardStep)


@dataclass(frozen=True, kw_only=True)
class Wizard:
    """Its rule set must have a `seating`."""

    needs: Phrase
    """What the start page tells of the game."""
    title: Phrase
    """Of a new draft."""
    steps: Sequence[WizardStep]
    blank: Table = field(default_factory=dict)
    """A new draft's table, before it is given the fewest seats."""
    is_campaign: bool = False

    def step(self, kind: type[StepT]) -> StepT | None:
        return next((step for step in self.steps if isinstance(step, kind)), None)
