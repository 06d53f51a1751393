"""Carries `game_changed` between processes, so that each hears of every change.

PostgreSQL notifies the others at once. SQLite cannot, so the games' revisions are compared. That
also makes up for a notification that was lost with its sender, or with a connection.
"""

import logging
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic
from typing import Any, Final

from django.db import Error, connection
from django.db.models import F, Sum

from condotta.club.models import Role
from condotta.club.play.changes import game_changed

CHANNEL: Final = "condotta"
THIS_PROCESS: Final = secrets.token_hex(8)
PAUSE_SECONDS: Final = 0.25
SWEEP_SECONDS: Final = 10

logger = logging.getLogger(__name__)


def tell_other_processes() -> None:
    if connection.vendor == "postgresql":
        game_changed.connect(_forward)


def _forward(sender: type, game_id: str, **signal: Any) -> None:
    """The change is stored already, so a failure here must not look like its failure."""
    if sender is not Relay:
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{THIS_PROCESS} {game_id}"])


class Relay(threading.Thread):
    """Sends `game_changed` for other processes' changes. It may be sent twice for one."""

    def __init__(self) -> None:
        super().__init__(name="relay", daemon=True)
        self._stopping = threading.Event()
        self._revisions: dict[str, int] = {}
        self._maybe_missed: set[str] = set()

    def run(self) -> None:
        follow = self._listen if connection.vendor == "postgresql" else self._poll
        while not self._stopping.is_set():
            try:
                follow()
            except Exception:
                logger.exception("Other processes' changes cannot be followed for now.")
                connection.close()
                self._stopping.wait(4 * PAUSE_SECONDS)
        connection.close()

    def stop(self) -> None:
        self._stopping.set()
        self.join(4 * PAUSE_SECONDS)

    def _listen(self) -> None:
        with connection.cursor() as cursor, connection.wrap_database_errors:
            cursor.execute(f"LISTEN {CHANNEL}")
            sweep_at = 0.0
            while not self._stopping.is_set():
                if monotonic() >= sweep_at:
                    _signal(self._changed())
                    sweep_at = monotonic() + SWEEP_SECONDS
                notifications = connection.connection.notifies(timeout=PAUSE_SECONDS, stop_after=1)
                heard = [each.payload.partition(" ") for each in notifications]
                _signal(game for origin, _, game in heard if origin != THIS_PROCESS)

    def _poll(self) -> None:
        """A game that this process has just changed may have been changed by another too.

        That is rare, so it is signalled again only now and then, and not after every answer.
        """
        own: set[str] = set()

        def note(sender: type, game_id: str, **signal: Any) -> None:
            if sender is not Relay:
                own.add(game_id)

        game_changed.connect(note)  # Weakly, so for as long as this runs.
        seen, tell_at = None, 0.0
        while not self._stopping.wait(PAUSE_SECONDS):
            if (version := _data_version()) != seen:
                changed, seen = self._changed(), version
                told = changed & own
                own -= told
                self._maybe_missed |= told
                _signal(changed - told)
            if monotonic() >= tell_at:
                _signal(self._maybe_missed)
                self._maybe_missed, tell_at = set(), monotonic() + SWEEP_SECONDS

    def _changed(self) -> set[str]:
        games = Role.objects.order_by().values_list("game_id")
        now = dict(games.annotate(total=Sum(F("revision") + F("generation"))))
        before, self._revisions = self._revisions, now
        return {game for game, _ in now.items() ^ before.items()}


def _data_version() -> object:
    """It moves whenever another connection commits."""
    with connection.cursor() as cursor:
        return cursor.execute("PRAGMA data_version").fetchall()


def _signal(games: Iterable[str]) -> None:
    for game_id in games:
        game_changed.send(Relay, game_id=game_id)
