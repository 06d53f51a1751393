"""The organiser's desk. It shows only what is public: he often plays too."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Final

from django.utils import timezone

from condotta.club.corrections.requests import open_requests
from condotta.club.deadlines.time_zones import zone_of
from condotta.club.models import Role
from condotta.club.play import answering, waits
from condotta.club.seats import substitutes
from condotta.kernel.fields import Option
from condotta.kernel.hooks.briefings import Holdup
from condotta.kernel.values import SPECTATOR, Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rehearsal.bots import bots_of, usual_bot
from condotta.web.desk.holdups import holdups
from condotta.web.game.answer_words import default_in_words
from condotta.web.game.screen import Screen
from condotta.web.game.sides import Side

BOTS: Final[Mapping[str, Phrase]] = {
    "steady": say("Plays soundly"),
    "random": say("Plays at random"),
    "passive": say("Only passes"),
}


@dataclass
class WaitingRow:
    pending: waits.PendingAnswer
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
        self._awaited = waits.pending_answers(self._game, self._play)

    @cached_property
    def waiting(self) -> list[WaitingRow]:
        return [
            WaitingRow(
                pending,
                self._screen.sides.get(pending.seat),
                answering.stamp(self._game, pending),
                pending.since.astimezone(zone_of(self._game)).date(),
                timezone.now() - pending.since < timedelta(hours=1),
                default_in_words(pending.question) if pending.matter else None,
            )
            for pending in self._awaited
        ]

    @cached_property
    def requests(self) -> list[tuple[Side, str]]:
        sides = self._screen.sides
        asked = open_requests(self._game).items()
        return [(sides[seat], text) for seat, text in asked if seat in sides]

    @cached_property
    def holdups(self) -> list[Holdup]:
        return holdups(self._play, self._awaited)

    @cached_property
    def bots(self) -> list[Option]:
        """The usual one first."""
        ruleset = self._play.ruleset
        names = sorted(bots_of(ruleset), key=lambda name: name != usual_bot(ruleset))
        labels = {**BOTS, **ruleset.bot_labels}
        return [Option(n, labels.get(n, say("The bot “{name}”", name=n))) for n in names]

    @cached_property
    def former_players(self) -> dict[Seat, list[str]]:
        sides = self._screen.sides
        return {seat: substitutes.former_players(side.role) for seat, side in sides.items()}

    @property
    def spectator(self) -> Role:
        return next(role for role in self._screen.roles if role.name == SPECTATOR)
