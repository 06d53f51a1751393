"""Writers take turns, so that what a transaction has read stays true until it commits."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Final

from django.conf import settings
from django.db import OperationalError, connection, transaction

WHOLE_CLUB: Final = "SELECT pg_advisory_xact_lock(0, 0)"
ONE_GAME: Final = (
    "SELECT pg_advisory_xact_lock_shared(0, 0), pg_advisory_xact_lock(1, hashtext(%s))"
)

# SQLite has one writer. Queuing here is fair and cheap; its own busy-wait is neither.
_writer = threading.RLock()


@contextmanager
def writing(game_id: str | None = None) -> Iterator[None]:
    """A transaction with no other writer beside it.

    Name the game, if it touches only one, and PostgreSQL lets other games be written meanwhile.
    """
    postgresql = connection.vendor == "postgresql"
    outermost = not connection.in_atomic_block
    turn: AbstractContextManager[None] = nullcontext() if postgresql else _in_turn()
    with turn, transaction.atomic():
        # Two writers that each asked for more halfway through would wait for each other.
        if postgresql and outermost:
            with connection.cursor() as cursor:
                cursor.execute(*((ONE_GAME, [game_id]) if game_id else (WHOLE_CLUB, None)))
        yield


@contextmanager
def _in_turn() -> Iterator[None]:
    if not _writer.acquire(timeout=settings.LOCK_SECONDS):
        raise OperationalError("database is locked")
    try:
        yield
    finally:
        _writer.release()
