"""Bots. Each is given only its own seat's questions, so it cannot cheat."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Final, NamedTuple, TypeAlias

from condotta.kernel.questions import Question
from condotta.kernel.values import Json


class Move(NamedTuple):
    question: Question
    value: Json


Bot: TypeAlias = Callable[[Sequence[Question], Random], Move | None]
"""Given its seat's open questions, blocking ones first, answers one or waits."""


def passive_bot(questions: Sequence[Question], rng: Random) -> Move | None:
    """For a seat whose player has left: the default, to whatever holds the game up."""
    blocking = [question for question in questions if question.blocking]
    return Move(blocking[0], blocking[0].default) if blocking else None


def random_bot(questions: Sequence[Question], rng: Random) -> Move | None:
    """Optional questions first, so that it deals before it says ready."""
    for question in reversed(questions):
        if not question.step.for_people:
            return Move(question, question.sample(rng))
    return passive_bot(questions, rng)


BOTS: Final[Mapping[str, Bot]] = {"random": random_bot, "passive": passive_bot}
