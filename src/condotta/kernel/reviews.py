"""What happened at the table is taken on the word of both sides."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random

from condotta.kernel.steps import Choice, StateT
from condotta.kernel.words import Words, say


class Review(Choice[StateT, bool]):
    """Asks a seat to confirm the other's report.

    Keep the report in a field: it is then part of the question, so a late tap cannot
    confirm a different one.
    """

    for_people = True

    @abstractmethod
    def is_quick(self) -> bool:
        """Whether the report only proposes to leave the battle to the dice."""

    def options(self, state: StateT, /) -> list[bool]:
        return [True, False]

    def label(self, state: StateT, agrees: bool, /) -> Words:
        if self.is_quick():
            return say("Agree") if agrees else say("Fight it on the table")
        return say("Confirm the report") if agrees else say("Dispute it")

    def sample(self, options: Sequence[bool], rng: Random, /) -> bool:
        return rng.random() < 0.9
