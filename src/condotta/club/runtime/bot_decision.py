"""One decision of a bot. It needs no database, so it can be made in another process."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from random import Random
from typing import Any, Final, NamedTuple

from condotta.kernel.bots import Bot, SeatContext
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine import saves
from condotta.kernel.engine.game import Game
from condotta.kernel.engine.questions import Question
from condotta.kernel.values import Json, Seat, plain
from condotta.rehearsal.bots import bots_of, passive_bot

QUICK_BOTS: Final = ("steady", "random", "passive")
"""These answer in milliseconds. Any other bot may search."""
UNUSED_DICE: Final = KeyedDice("")

logger = logging.getLogger(__name__)


class BotTask(NamedTuple):
    """All that a decision follows from, so that it always comes out the same."""

    snapshot: bytes
    bots: Mapping[Seat, str]
    seat: Seat
    seed: bytes

    @property
    def bot(self) -> str:
        return self.bots[self.seat]


class Decision(NamedTuple):
    question: str
    value: Json


def bot_context(play: Game[Any, Any], bots: Mapping[Seat, str], seat: Seat) -> SeatContext:
    """A bot leaves the report of a battle to a person, whenever one is asked for it too."""
    left_to_people = {
        _step_and_fork(question)
        for question in play.questions()
        if question.step.for_people and question.seat not in bots
    }
    known = play.context_for(seat)
    known.questions = [
        each for each in known.questions if _step_and_fork(each) not in left_to_people
    ]
    return known


def _step_and_fork(question: Question) -> tuple[type, str]:
    """The same step in the same fork: other battles may be open beside it."""
    return type(question.step), question.branch.rpartition("/")[0]


def decide(task: BotTask) -> Decision | None:
    """A bot that fails, or that would keep everybody waiting, gives the default."""
    play = saves.restore(task.snapshot, UNUSED_DICE)
    try:
        decision = _ask(bots_of(play.ruleset)[task.bot], play, task)
        if decision is not None:
            play.clone().answer(play.question(decision.question), decision.value)
            return decision
    except Exception:
        logger.exception("The bot %r failed, and gives the default.", task.bot)
    return default_decision(task)


def default_decision(task: BotTask) -> Decision | None:
    return _ask(passive_bot, saves.restore(task.snapshot, UNUSED_DICE), task)


def _ask(bot: Bot, play: Game[Any, Any], task: BotTask) -> Decision | None:
    move = bot(bot_context(play, task.bots, task.seat), Random(task.seed))
    return None if move is None else Decision(move.question.id, plain(move.value))


class SearchPool:
    """The processes in which bots search. None is started until one is needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, task: BotTask) -> Future[Decision | None]:
        if self._pool is not None:
            with suppress(BrokenProcessPool):
                return self._pool.submit(decide, task)
        # Spawned, since a fork would copy the server's locks and connections.
        self._pool = ProcessPoolExecutor(None, multiprocessing.get_context("spawn"), _init_worker)
        return self._pool.submit(decide, task)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)


def _init_worker() -> None:
    """A worker has low priority, leaves Ctrl-C to the server, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if (server := multiprocessing.parent_process()) is not None:
        server.join()
        os._exit(0)
