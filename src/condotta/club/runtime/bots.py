"""Plays bots and standing orders in stored games. No lock is held while a bot thinks."""

import hmac
import logging
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from random import Random
from time import sleep
from typing import Any, Final, NamedTuple

from django.db import InterfaceError, OperationalError, connection

from condotta.club.models import Game, Play
from condotta.club.play.changes import changing, game_changed
from condotta.club.runtime import queries
from condotta.club.runtime.bot_decision import (
    QUICK_BOTS,
    BotTask,
    Decision,
    SearchPool,
    bot_context,
    decide,
    default_decision,
)
from condotta.club.seats import standing_orders
from condotta.kernel.bots import Move
from condotta.kernel.engine import saves
from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.values import Seat
from condotta.rehearsal.bots import bots_of

RETRY_SECONDS: Final = 1
"""A full disk or a lock can clear without any change to the game, so it is retried."""

logger = logging.getLogger(__name__)


def next_move(play: Play, bots: Mapping[Seat, str], rng: Random) -> Move | None:
    """For a game that nobody else can see yet."""
    for seat, bot in bots.items():
        known = bot_context(play, bots, seat)
        if known.questions and (move := bots_of(play.ruleset)[bot](known, rng)):
            return move
    return None


def bot_tasks(game: Game) -> Iterator[BotTask]:
    """One for each bot that is asked something. Its seed tells nothing of the dice."""
    if not (bots := dict(game.roles.exclude(bot="").values_list("name", "bot"))):
        return
    play = game.open()
    for seat in bots:
        if asked := [question.id for question in bot_context(play, bots, seat).questions]:
            subject = " ".join(("bot", seat, *asked))
            seed = hmac.digest(game.dice_secret.encode(), subject.encode(), "sha256")
            yield BotTask(saves.snapshot(play), bots, seat, seed)


def apply_decision(game_id: str, task: BotTask, decision: Decision | None) -> bool:
    """Nothing is done if, while the bot thought, it lost its seat or its question closed."""
    if decision is None:
        return False
    try:
        with changing(game_id) as change:
            if not change.game.roles.filter(name=task.seat, bot=task.bot).exists():
                return False
            question = change.play.question(decision.question)
            change.answer(question, decision.value, by=f"bot:{task.bot}")
    except (IllegalAnswer, Game.DoesNotExist):
        return False
    return True


def _game_to_attend(game_id: str) -> Game | None:
    """The game, if it is under way and has a bot or a standing order. Most have neither."""
    where = """id = %s AND head_id IS NOT NULL AND NOT "over" AND (
        EXISTS (SELECT 1 FROM club_role WHERE game_id = club_game.id AND bot <> '')
        OR EXISTS (SELECT 1 FROM club_standingorder WHERE game_id = club_game.id)
    )"""
    return queries.first(Game, where, game_id)


class Search(NamedTuple):
    task: BotTask
    outcome: Future[Decision | None]

    @property
    def decision(self) -> Decision | None:
        if (error := self.outcome.exception()) is None:
            return self.outcome.result()
        logger.error("The process of the bot %r failed: %r.", self.task.bot, error)
        return default_decision(self.task)


class BotThread(threading.Thread):
    """Gives each game one answer in turn, and runs searches in other processes."""

    def __init__(self) -> None:
        super().__init__(name="bots", daemon=True)
        self._due: set[str] = set()
        self._woken = threading.Condition()
        self._stopping = False
        self._pool = SearchPool()
        self._searches: dict[tuple[str, Seat], Search] = {}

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
        self._pool.close()

    def run(self) -> None:
        while games := self._take_due():
            for game_id in games:
                try:
                    if self.attend(game_id):
                        self._wake(game_id)
                except Exception as error:
                    logger.exception("A bot could not move in game %s.", game_id)
                    connection.close()
                    if isinstance(error, OperationalError | InterfaceError):
                        sleep(RETRY_SECONDS)
                        self._wake(game_id)
        connection.close()

    def attend(self, game_id: str) -> bool:
        """Whether anything was answered."""
        passed = []
        for key, search in list(self._searches.items()):
            if key[0] == game_id and search.outcome.done():
                del self._searches[key]
                if apply_decision(game_id, search.task, decision := search.decision):
                    return True
                passed += [search.task] if decision is None else []
        if (game := _game_to_attend(game_id)) is None:
            return False
        if standing_orders.carry_out(game):
            return True
        for task in bot_tasks(game):
            if task.bot in QUICK_BOTS:
                if apply_decision(game_id, task, decide(task)):
                    return True
            elif task not in passed and (game_id, task.seat) not in self._searches:
                self._start_search(game_id, task)
        return False

    def _start_search(self, game_id: str, task: BotTask) -> None:
        search = self._searches[game_id, task.seat] = Search(task, self._pool.submit(task))
        search.outcome.add_done_callback(lambda outcome: self._wake(game_id))

    def _take_due(self) -> set[str]:
        with self._woken:
            self._woken.wait_for(lambda: self._due or self._stopping)
            games, self._due = self._due, set()
            return set() if self._stopping else games

    def _wake(self, game_id: str, **signal: Any) -> None:
        with self._woken:
            self._due.add(game_id)
            self._woken.notify()
