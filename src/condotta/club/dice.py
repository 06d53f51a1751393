"""Real dice are kept by the roll's id, as the server's are, so that nothing is rolled afresh."""

from copy import copy
from typing import Any

import msgspec

from condotta.club.models import Entry, Game, Play
from condotta.kernel.errors import IllegalAnswer, Refusal
from condotta.kernel.questions import Question
from condotta.kernel.steps import Thrown
from condotta.kernel.values import Json, encode, plain
from condotta.kernel.words import listed, say


def recall(game: Game, question: Question) -> Entry | None:
    """The answer that this roll was given before a correction, if it had dice enough."""
    if (earlier := _earlier(game, question)) is None or earlier.retracted:
        return None
    faces, count = _faces(earlier), _dice(question).count
    if 0 < len(faces) < count:
        return None
    kept = copy(earlier)
    kept.value = encode(Thrown(faces[:count])).decode()
    return kept


def hold(game: Game, play: Play, question: Question, value: Json) -> Json:
    """A die that was mistyped may be typed again, but never be swapped for the server's."""
    if (earlier := _earlier(game, question)) is None:
        return value
    dice = _dice(question)
    seen, given = _faces(earlier)[: dice.count], question.read(value).faces
    if seen and not given:
        return plain(Thrown((*seen, *play.dice.roll(question.id, dice)[len(seen) :])))
    if not earlier.retracted and given[: len(seen)] != seen:
        reason = say("Before the correction your first dice showed {faces}, and they stand.")
        raise IllegalAnswer(Refusal("", reason.about(faces=listed(seen))))
    return value


def is_the_servers(entry: Entry, question: Question) -> bool:
    return question.step.kind == "throw" and not _faces(entry)


def _earlier(game: Game, question: Question) -> Entry | None:
    if question.step.kind != "throw":
        return None
    return game.entries.filter(question=question.id, is_edit=False).defer("snapshot").last()


def _faces(entry: Entry) -> tuple[int, ...]:
    return msgspec.json.decode(entry.value, type=Thrown).faces


def _dice(question: Question) -> Any:
    step: Any = question.step
    return step.dice(question.position.state)
