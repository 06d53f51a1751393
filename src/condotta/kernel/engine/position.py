"""A game at rest: its state and its agenda. A finished position is never changed again."""

from collections.abc import Iterator
from typing import Any, Final, Generic, Self, TypeVar

import msgspec

from condotta.kernel.engine.question_keys import digest
from condotta.kernel.steps import Ask, Shuffle, StateT, Throw
from condotta.kernel.values import ORGANISER, Value

StepT = TypeVar("StepT")

TRUNK: Final = "main"
ASKING: Final = ("choice", "form", "throw")


class Branch(Value, Generic[StepT]):
    """Steps still to do, the next one first. A `forked` branch waits for its children."""

    steps: tuple[StepT, ...]
    parent: str | None = None
    forked: bool = False


class Position(msgspec.Struct, Generic[StateT, StepT], forbid_unknown_fields=True):
    state: StateT
    agenda: dict[str, Branch[StepT]]
    real_dice: bool
    claims: dict[str, str]
    chapter: str
    repeats: dict[str, int]
    """How often each question was answered, and each roll made, in this chapter."""
    names_occasions: bool = False
    """Whether a roll's id names its occasion. Games begun in format 1 keep their ids and dice."""
    revision: int = 1
    """The rule set's revision when the game began."""

    def copy(self) -> Self:
        return type(self)(
            self.state.copy(),
            self.agenda.copy(),
            self.real_dice,
            self.claims.copy(),
            self.chapter,
            self.repeats.copy(),
            self.names_occasions,
            self.revision,
        )

    def resting(self) -> list[Any]:
        """The step that each branch waits on, but for those that wait for their children."""
        return [branch.steps[0] for branch in self.agenda.values() if not branch.forked]

    def asks_somebody(self) -> bool:
        for branch in self.agenda.values():
            step: Any = None if branch.forked else branch.steps[0]
            if step is not None and step.blocking and step.kind in ASKING:
                return True
        return False

    def faults(self) -> Iterator[str]:
        """What is wrong with an agenda that was loaded or edited, and would stop it running."""
        parents = {branch.parent for branch in self.agenda.values()} - {None}
        if parents != {name for name, branch in self.agenda.items() if branch.forked}:
            yield "forks and their branches do not match"
        elif not all(branch.steps or branch.forked for branch in self.agenda.values()):
            yield "a branch has no steps"
        elif self.agenda and not self.asks_somebody():
            yield "nobody is asked anything"
        elif any(step.kind not in (*ASKING, "claim") for step in self.resting()):
            yield "a branch rests on a step that cannot wait"
        else:
            asked = {step.seat for step in self.resting() if step.kind in ASKING}
            if unknown := asked - {*self.state.setup.seat_names, ORGANISER}:
                yield f"{min(unknown)} is asked, but has no seat"

    def question_key(self, branch: str, step: Ask[StateT, Any]) -> str:
        return digest((self.chapter, branch, step, step.subject(self.state)))

    def roll_key(self, step: Throw[StateT] | Shuffle[StateT]) -> str:
        """Readable, so that anyone who has the secret can check a die by hand."""
        key = f"{self.chapter}:{step.__struct_config__.tag}:{step.subject(self.state)}"
        occasion = self.names_occasions and step.occasion(self.state)
        return f"{key}@{occasion}" if occasion else key

    def rolls_made(self) -> dict[str, int]:
        """The repeat counts of rolls alone: those of questions count secret answers too."""
        return {key: count for key, count in self.repeats.items() if ":" in key}

    def die_names(self, step: Throw[StateT]) -> tuple[str, ...]:
        return tuple(step.die_names(self.state)) if self.names_occasions else ()

    def next_id(self, key: str) -> str:
        return f"{key}:{self.repeats.get(key, 0)}"

    def take_id(self, key: str) -> str:
        earlier = self.repeats.get(key, 0)
        self.repeats[key] = earlier + 1
        return f"{key}:{earlier}"
