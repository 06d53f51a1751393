"""An answer, put into words."""

from collections.abc import Iterator

from condotta.kernel.engine.questions import Question
from condotta.kernel.fields import Field, Number, PickMany, PickOne, Tick
from condotta.kernel.values import Json, plain
from condotta.kernel.words import Listed, Words, listed, say


def default_in_words(question: Question) -> Words:
    if question.step.kind == "throw":
        return say("Let the server roll")
    return answer_in_words(question, question.default) or say("Nothing is entered or changed")


def answer_in_words(question: Question, answer: Json) -> Words | None:
    if options := question.labelled:
        return next((each.label for each in options if plain(each.value) == answer), None)
    match filled := filled_in(question, answer):
        case []:
            return None
        case [(_, Listed() as only)]:
            return only
    return listed(say("{answer} ({field})", field=field, answer=each) for field, each in filled)


def filled_in(question: Question, answer: Json) -> list[tuple[Words, Words]]:
    """What an answer to a form says, field by field. Rows, tallies and dice are left out."""
    return [(f.label, each) for f in question.form or () for each in _filled(f, answer)]


def _filled(field: Field, answer: Json) -> Iterator[Words]:
    if not (value := answer.get(field.name) if isinstance(answer, dict) else None):
        return
    if isinstance(field, PickOne | PickMany):
        chosen = value if isinstance(field, PickMany) else [value]
        if labels := [each.label for each in field.options if plain(each.value) in chosen]:
            yield listed(labels)
    elif isinstance(field, Number):
        yield value
    elif isinstance(field, Tick):
        yield say("Yes")
