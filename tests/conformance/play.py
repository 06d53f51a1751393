"""Plays a game and keeps every moment of it, for the checks to go over afterwards."""

from contextlib import suppress
from typing import NamedTuple

from condotta.kernel.engine import saves
from condotta.kernel.engine.game import Game
from condotta.kernel.engine.questions import Question
from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.fields import Faces, Number, PickMany, PickOne, Rows, Tally, Text, Tick
from condotta.kernel.values import ORGANISER, plain

MOST_MOVES = 50_000


class Moment(NamedTuple):
    """A game that waits, and the answer that it was given."""

    game: Game
    snapshot: bytes
    question: Question
    value: object


class Record(NamedTuple):
    moments: list[Moment]
    end: Game

    def game_at(self, index):
        return self.moments[index].game if index < len(self.moments) else self.end


def tag(struct):
    return struct.__struct_config__.tag


def open_questions(game):
    return game.questions() + [each for each in game.questions(ORGANISER) if not each.blocking]


def by_default(question, rng):
    return question.default


def by_sample(question, rng):
    return question.sample(rng)


def by_hand(question, rng):
    """As people do: forms filled in freely, real dice typed, and now and then the default."""
    if rng.random() < 0.1:
        return question.default
    if rng.random() < 0.5 and (form := question.form):
        with suppress(IllegalAnswer):
            question.read(value := filled_in(form, rng))
            return value
    return question.sample(rng)


def filled_in(form, rng):
    """Each field within its bounds. The rules may still refuse the whole."""
    return plain({field.name: _entry(field, rng) for field in form})


def _entry(field, rng):
    match field:
        case PickOne():
            return rng.choice(field.options).value
        case PickMany():
            count = rng.randint(field.least, rng.randint(field.least, field.most))
            return [option.value for option in rng.sample(field.options, count)]
        case Number():
            return rng.choice((field.least, rng.randint(field.least, field.most)))
        case Tick():
            return rng.random() < 0.5
        case Tally():
            return {o.value: rng.randint(0, min(field.most, 2)) for o in field.options}
        case Faces():
            return [rng.randint(1, field.sides) for _ in range(field.count)]
        case Text():
            return rng.choice(("", f"Cœur d’Acier {rng.getrandbits(32)}"[: field.longest]))
        case Rows():
            columns = (field.first, *field.columns)
            return [filled_in(columns, rng) for _ in range(min(field.most, rng.randint(0, 3)))]
    raise TypeError(f"No way to fill in {field!r}.")


def _likelihood(question):
    """What people may do at any time would otherwise crowd the game itself out.

    Late models are not among that: they can be rolled for only until the fight is reported.
    """
    if tag(question.step) == "begin_game_turn":
        return 2
    aside = question.seat == ORGANISER or question.step.for_people
    return 0.1 if aside and not question.blocking else 1


def moves(game, style, rng):
    """Plays the game itself on to its end, picking among all the open questions."""
    for _ in range(MOST_MOVES):
        if game.over:
            return
        questions = open_questions(game)
        assert any(each.blocking for each in questions), f"Nobody has to act: {questions}"
        [question] = rng.choices(questions, list(map(_likelihood, questions)))
        value = style(question, rng)
        yield question, value
        game.answer(question, value)
    raise AssertionError(f"The game is still going after {MOST_MOVES} answers.")


def moments(game, style, rng):
    for question, value in moves(game, style, rng):
        yield Moment(game.clone(), saves.snapshot(game), question, value)


def play(game, style, rng):
    end = game.clone()
    return Record(list(moments(end, style, rng)), end)
