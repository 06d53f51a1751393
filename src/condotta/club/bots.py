"""Bots at a club's table."""

import logging
import threading
from collections.abc import Mapping
from random import Random
from typing import Any

from django.db import connection

from condotta.club.ledger import changing, game_changed
from condotta.club.models import Game, Play, Role
from condotta.kernel.bots import Move
from condotta.kernel.questions import Question
from condotta.kernel.values import Seat
from condotta.rehearsal.bots import bots_of

logger = logging.getLogger(__name__)


def next_move(play: Play, bots: Mapping[Seat, str], rng: Random) -> Move | None:
    """A bot leaves the report of a battle to a person, whenever one is asked for it too."""
    left_to_people = {
        _matter(question)
        for question in play.questions()
        if question.step.for_people and question.seat not in bots
    }
    for seat, bot in bots.items():
        seated = play.seated(seat)
        seated.questions = [q for q in seated.questions if _matter(q) not in left_to_people]
        if seated.questions and (move := bots_of(play.ruleset)[bot](seated, rng)):
            return move
    return None


def _matter(question: Question) -> tuple[type, str]:
    """The same step in the same fork: other battles may be open beside it."""
    return type(question.step), question.branch.rpartition("/")[0]


def move_once(game_id: str, rng: Random) -> bool:
    """Whether a bot had anything to answer."""
    if not Role.objects.filter(game_id=game_id, game__head__isnull=False).exclude(bot="").exists():
        return False
    with changing(game_id) as ledger:
        bots = {role.name: role.bot for role in ledger.game.roles.exclude(bot="")}
        if move := next_move(ledger.play, bots, rng):
            ledger.answer(*move, by=f"bot:{bots[move.question.seat]}")
    return move is not None


class BotThread(threading.Thread):
    """Moves the bots of every game in turn, so that no page waits for them."""

    def __init__(self) -> None:
        super().__init__(name="bots", daemon=True)
        self._due: set[str] = set()
        self._woken = threading.Condition()
        self._stopping = False

    def start(self) -> None:
        """Also takes up the games in which a bot was to move when the server last stopped."""
        game_changed.connect(self._wake)
        self._due.update(Game.objects.filter(over=False).values_list("id", flat=True))
        super().start()

    def stop(self) -> None:
        game_changed.disconnect(self._wake)
        with self._woken:
            self._stopping = True
            self._woken.notify()
        self.join()

    def run(self) -> None:
        rng = Random()
        while games := self._take_due():
            for game_id in games:
                try:
                    if move_once(game_id, rng):
                        self._wake(game_id)
                except Exception:
                    logger.exception("A bot could not move in game %s.", game_id)
                    connection.close()
        connection.close()

    def _take_due(self) -> set[str]:
        with self._woken:
            self._woken.wait_for(lambda: self._due or self._stopping)
            games, self._due = self._due, set()
            return set() if self._stopping else games

    def _wake(self, game_id: str, **signal: Any) -> None:
        with self._woken:
            self._due.add(game_id)
            self._woken.notify()
