"""A question as a page shows it, and a submitted form as an answer."""

from dataclasses import dataclass, field
from typing import Final

import msgspec
from django.http import QueryDict

from condotta.kernel import fields
from condotta.kernel.errors import IllegalAnswer, Refusal
from condotta.kernel.questions import Question
from condotta.kernel.values import Json, plain
from condotta.kernel.words import Phrase, Words, say

FEW: Final = 3
"""Up to this many choices are all shown at once, even where the map could stand for them."""


@dataclass
class Pick:
    """One option. A rule set's screen may tie it to the map, and add a note."""

    value: object
    label: Words
    advice: list[Phrase] = field(default_factory=list)
    note: Words = ""
    path: tuple[str, ...] = ()
    hostile: bool = False
    usual: bool = False
    shield: int | None = None
    group: str = ""
    """A class for the style sheet to know it by."""

    @property
    def json(self) -> str:
        return msgspec.json.encode(self.value).decode()

    @property
    def place(self) -> str:
        return self.path[-1] if self.path else ""


@dataclass
class Input:
    field: fields.Field
    picks: list[Pick]

    @property
    def kind(self) -> str:
        return str(self.field.__struct_config__.tag)


@dataclass
class Card:
    question: Question
    picks: list[Pick]
    inputs: list[Input]
    submit: Words
    focus: str = ""
    """The place that it is about, whose choices are shown before any is tapped."""
    remarks: list[Phrase] = field(default_factory=list)
    shortcut: Pick | None = None
    """A whole answer on a button of its own, beside a form."""

    @property
    def on_map(self) -> bool:
        return any(pick.path for pick in self.picks)

    @property
    def few(self) -> bool:
        return len(self.picks) <= FEW

    @property
    def as_buttons(self) -> bool:
        """One tap each, where there is nothing to read about any of them first."""
        bare = not any(pick.advice or pick.note or pick.path for pick in self.picks)
        return bool(self.picks) and self.few and bare


def card_for(question: Question) -> Card:
    picks = [
        Pick(option.value, option.label, question.advice(option.value))
        for option in question.labelled or ()
    ]
    inputs = [
        Input(each, [Pick(o.value, o.label) for o in getattr(each, "options", ())])
        for each in question.form or ()
    ]
    card = Card(question, picks, inputs, say("Confirm"))
    if question.step.kind == "throw":
        card.shortcut = Pick(question.default, say("Let the server roll"))
    return card


def answer_from(question: Question, posted: QueryDict) -> Json:
    """A button that names a whole value wins over the fields beside it."""
    if "value" in posted:
        return _decode(posted.getlist("value")[-1])
    if (form := question.form) is None:
        raise IllegalAnswer(Refusal("", say("Choose an answer first.")))
    return {each.name: _read(each, posted) for each in form}


def _read(part: fields.Field, posted: QueryDict) -> Json:
    given = [text for text in posted.getlist(part.name) if text.strip()]
    match part:
        case fields.PickOne() if given:
            return _decode(given[-1])
        case fields.PickOne():
            raise IllegalAnswer(Refusal("", say("Still to choose: {field}.", field=part.label)))
        case fields.PickMany():
            return [_decode(text) for text in given]
        case fields.Tick():
            return bool(given)
        case fields.Number():
            return _number(part, given[-1]) if given else part.least
        case fields.Tally():
            texts = {key: posted.get(f"{part.name}.{key}") for key in _keys(part)}
            return {key: _number(part, text) for key, text in texts.items() if text}
        case fields.Faces():
            texts = {str(die): posted.get(f"{part.name}.{die}") for die in range(part.count)}
            if not all(texts.values()):
                raise IllegalAnswer(Refusal("", say("Tap what each of your dice shows.")))
            return [_number(part, text or "") for text in texts.values()]


def _keys(tally: fields.Tally) -> list[str]:
    return [str(plain(option.value)) for option in tally.options]


def _number(part: fields.Field, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        reason = say("{field} takes a whole number.", field=part.label)
        raise IllegalAnswer(Refusal("", reason)) from None


def _decode(text: str) -> Json:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise IllegalAnswer(Refusal("", say("That is not one of the choices."))) from None
