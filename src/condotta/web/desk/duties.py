"""The organiser's desk. It shows only what is public: he often plays too."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Final

from django.utils import timezone

from condotta.club import answering, seats, substitutes, waits
from condotta.club.mending.requests import open_requests
from condotta.club.models import Role
from condotta.club.moments import zone_of
from condotta.kernel.fields import Field, Number, Option, PickMany, PickOne, Tick
from condotta.kernel.questions import Question
from condotta.kernel.values import SPECTATOR, Json, Seat, plain
from condotta.kernel.words import Listed, Phrase, Words, listed, say
from condotta.rehearsal.bots import bots_of
from condotta.web.desk.holdups import Holdup, holdups
from condotta.web.screens import Screen
from condotta.web.sides import Side

BOTS: Final[Mapping[str, Phrase]] = {
    "steady": say("Plays soundly"),
    "sharp": say("Thinks ahead"),
    "random": say("Plays at random"),
    "passive": say("Only passes"),
}


@dataclass
class Duty:
    debt: waits.Debt
    side: Side | None
    """None for the organiser's own."""
    stamp: str
    day: date
    is_fresh: bool
    default: Words | None
    """In words, unless secrets shape the question."""


class Desk:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._game = screen.game
        self._play = screen.game.open()
        self._debts = waits.debts(self._game, self._play)

    @cached_property
    def duties(self) -> list[Duty]:
        return [
            Duty(
                debt,
                self._screen.sides.get(debt.seat),
                answering.stamp(self._game, debt),
                debt.since.astimezone(zone_of(self._game)).date(),
                timezone.now() - debt.since < timedelta(hours=1),
                default_in_words(debt.question) if debt.matter else None,
            )
            for debt in self._debts
        ]

    @cached_property
    def requests(self) -> list[tuple[Side, str]]:
        sides = self._screen.sides
        asked = open_requests(self._game).items()
        return [(sides[seat], text) for seat, text in asked if seat in sides]

    @cached_property
    def holdups(self) -> list[Holdup]:
        return holdups(self._play, self._debts)

    @cached_property
    def bots(self) -> list[Option]:
        """The usual one first."""
        usual = seats.usual_bot(self._game.ruleset)
        names = sorted(bots_of(self._play.ruleset), key=lambda name: name != usual)
        return [Option(n, BOTS.get(n, say("The bot “{name}”", name=n))) for n in names]

    @cached_property
    def former_players(self) -> dict[Seat, list[str]]:
        sides = self._screen.sides
        return {seat: substitutes.former_players(side.role) for seat, side in sides.items()}

    @property
    def spectator(self) -> Role:
        return next(role for role in self._screen.roles if role.name == SPECTATOR)


def default_in_words(question: Question) -> Words:
    if question.step.kind == "throw":
        return say("Let the server roll")
    default = question.default
    if options := question.labelled:
        return next(option.label for option in options if plain(option.value) == default)
    match filled := filled_in(question):
        case []:
            return say("Nothing is entered or changed")
        case [(_, Listed() as answer)]:
            return answer
    return listed(say("{answer} ({field})", field=field, answer=each) for field, each in filled)


def filled_in(question: Question) -> list[tuple[Words, Words]]:
    """What a form's default says, field by field."""
    default = question.default
    return [(f.label, answer) for f in question.form or () for answer in _filled(f, default)]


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
