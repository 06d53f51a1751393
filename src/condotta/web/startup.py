"""Brings Django up on a data folder. Nothing that touches a model can be imported before."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

import django
from django.db import DatabaseError, connection

PATIENCE_SECONDS: Final = 60


def set_up_django(folder: Path) -> None:
    """Enough for a worker, whose parent has opened the folder."""
    os.environ["CONDOTTA_DATA"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "condotta.web.settings"
    django.setup()

    from condotta.club.relay import tell_other_processes

    tell_other_processes()


def open_data_folder(folder: Path) -> None:
    set_up_django(folder)

    from condotta.club import keys

    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _alone_in(folder):
        if connection.vendor == "sqlite" and _ask("PRAGMA quick_check(1)") != "ok":
            raise DatabaseError("the file is damaged")
        with _alone_in_the_database():
            _migrate()
        keys.current()


def close_data_folder() -> None:
    """Empties SQLite's side file, so that a copy of the database alone holds every game."""
    if connection.vendor == "sqlite":
        _ask("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.close()


def _migrate() -> None:
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(connection)
    if executor.loader.applied_migrations.keys() - executor.loader.disk_migrations.keys():
        raise DatabaseError("it was written by a newer Condotta, so upgrade")
    if not executor.migration_plan(latest := executor.loader.graph.leaf_nodes()):
        return
    if executor.loader.applied_migrations:
        from condotta.club.keeping.rotation import back_up_before_upgrading

        back_up_before_upgrading()
    executor.migrate(latest)


def _ask(sql: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchone()[0]


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Two commands that start together must not both make the tables, or the key.

    An empty database serves as a lock that works on every system, and dies with its holder.
    """
    with closing(sqlite3.connect(folder / "startup.lock", timeout=PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def _alone_in_the_database() -> Iterator[None]:
    """Servers on several machines share PostgreSQL, but no folder."""
    if connection.vendor != "postgresql":
        yield
        return
    _ask(f"SELECT set_config('lock_timeout', '{PATIENCE_SECONDS}s', false)")
    _ask("SELECT pg_advisory_lock(2, 0)")
    try:
        yield
    finally:
        connection.close()  # Both the lock and the patience end with the connection.
