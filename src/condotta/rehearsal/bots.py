"""The bots that can play any rule set, and how the others are found."""

from collections.abc import Mapping
from random import Random
from typing import Any

from condotta.kernel.bots import Bot, Move, SeatContext
from condotta.kernel.ruleset import Ruleset


def passive_bot(context: SeatContext, rng: Random) -> Move | None:
    """For a seat whose player has left: the default, to whatever holds the game up."""
    blocking = [question for question in context.questions if question.blocking]
    return Move(blocking[0], blocking[0].default) if blocking else None


def random_bot(context: SeatContext, rng: Random) -> Move | None:
    """Optional questions first, so that it deals before it says ready."""
    for question in reversed(context.questions):
        if not question.step.for_people:
            return Move(question, question.sample(rng))
    return passive_bot(context, rng)


def bots_of(ruleset: Ruleset[Any, Any]) -> Mapping[str, Bot]:
    return {**ruleset.bots, "random": random_bot, "passive": passive_bot}


def usual_bot(ruleset: Ruleset[Any, Any]) -> str:
    return "steady" if "steady" in ruleset.bots else "random"
