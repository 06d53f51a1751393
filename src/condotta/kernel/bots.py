"""What a bot is given, and what it gives back."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from condotta.kernel.engine.questions import Question
from condotta.kernel.values import Json, Seat


class SeatContext:
    """What one seat knows: the set-up, its view, and its questions, blocking ones first."""

    __slots__ = ("_look", "_view", "questions", "seat", "setup")

    def __init__(
        self, seat: Seat, setup: Any, questions: Sequence[Question], look: Callable[[Seat], Any]
    ) -> None:
        self.seat = seat
        self.setup = setup
        self.questions = questions
        self._look = look
        self._view: Any = None

    @property
    def view(self) -> Any:
        """Built when first read: many answers need none."""
        if self._view is None:
            self._view = self._look(self.seat)
        return self._view


class Move(NamedTuple):
    question: Question
    value: Json
    """Plain JSON, or the rule set's own type for the answer."""


Bot: TypeAlias = Callable[[SeatContext, Random], Move | None]
"""Answers one question, or waits if none of them blocks. It remembers nothing between calls."""
