"""Brings Django up on a data folder. Nothing that touches a model can be imported before."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import django
from django.core.management import call_command
from django.db import DatabaseError, connection


def open_data_folder(folder: Path) -> None:
    os.environ["CONDOTTA_DATA"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "condotta.web.settings"
    django.setup()

    from condotta.club.links import ensure_key

    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _alone_in(folder):
        if _pragma("quick_check(1)") != "ok":
            raise DatabaseError("the file is damaged")
        call_command("migrate", verbosity=0)
        ensure_key()


def close_data_folder() -> None:
    """Empties SQLite's side file, so that a copy of the database alone holds every game."""
    _pragma("wal_checkpoint(TRUNCATE)")
    connection.close()


def _pragma(name: str) -> object:
    with connection.cursor() as cursor:
        return cursor.execute(f"PRAGMA {name}").fetchone()[0]


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Two commands that start together must not both make the tables, or the key.

    An empty database serves as a lock that works on every system, and dies with its holder.
    """
    with closing(sqlite3.connect(folder / "startup.lock", timeout=60)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
