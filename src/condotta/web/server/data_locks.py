"""Who may use the data at once. Every lock ends with its holder, even one that is killed.

Servers on several machines share PostgreSQL but no folder, so it is locked as well.
"""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Final

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from filelock import FileLock, ReadWriteLock, Timeout

from condotta.web.server.databases import first_value

WAIT_SECONDS: Final = 60
IN_USE: Final = "in-use.lock"


class InUse(Exception):
    def __init__(self, what: object) -> None:
        super().__init__(
            f"{what} is in use by a running server or another command. Stop it, and try again."
        )


@contextmanager
def starting(folder: Path) -> Iterator[None]:
    """Two commands that start together must not both make the tables, or the key."""
    # PostgreSQL's lock, and the patience, end with the connection.
    with FileLock(folder / "startup.lock", WAIT_SECONDS), closing(connection):
        if connection.vendor == "postgresql":
            first_value(f"SELECT set_config('lock_timeout', '{WAIT_SECONDS}s', false)")
            first_value("SELECT pg_advisory_lock(2, 0)")
        yield


@contextmanager
def shared(folder: Path) -> Iterator[None]:
    """Held by a server, or a command that adds a game. Any number may run together."""
    with ExitStack() as held:
        try:
            held.enter_context(ReadWriteLock(folder / IN_USE).read_lock(WAIT_SECONDS))
        except Timeout:
            raise InUse(folder) from None
        if connection.vendor == "postgresql":
            # On every connection, so that the lock comes back after a restart of the database.
            connection_created.connect(_share)
            held.callback(connection_created.disconnect, _share)
            connection.close()
            connection.ensure_connection()
        yield


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Held for a restore or an upgrade, after which a running server would be wrong."""
    with ExitStack() as held:
        try:
            held.enter_context(ReadWriteLock(folder / IN_USE).write_lock(blocking=False))
        except Timeout:
            raise InUse(folder) from None
        # This one ends with the connection.
        if connection.vendor == "postgresql" and not first_value(
            "SELECT pg_try_advisory_lock(3, 0)"
        ):
            raise InUse(f"The PostgreSQL database {connection.settings_dict['NAME']}")
        yield


def _share(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock_shared(3, 0)")
