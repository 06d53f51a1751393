"""Brings Django up on a data folder. Nothing that touches a model can be imported before."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Final

import django
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from condotta.club.backups.atomic_files import unfinished_in
from condotta.web.server import data_locks
from condotta.web.server.databases import first_value

NO_ROOM: Final = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY),
)


def set_up_django(folder: Path) -> None:
    """Enough for a worker, whose parent has opened the folder."""
    os.environ["CONDOTTA_DATA"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "condotta.web.settings"
    django.setup()

    from condotta.club.runtime.relay import tell_other_processes

    tell_other_processes()


def open_data_folder(folder: Path) -> None:
    set_up_django(folder)

    from condotta.club.backups.rotation import clear_unfinished_files
    from condotta.club.seats import link_key

    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    clear_unfinished_files()
    with data_locks.starting(folder):
        _check_for_damage()
        _migrate(folder)
        link_key.current()


@contextmanager
def reading_data_folder(folder: Path, spare: Path) -> Iterator[None]:
    """Stores nothing and upgrades nothing, so it works when the folder's disk is full.

    SQLite cannot read without its side files. If there is no room for them then no server has the
    database open, and a copy of it in `spare` is read.
    """
    set_up_django(folder)
    with ExitStack() as copies, closing(connection):
        try:
            _check_for_damage()
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF not in NO_ROOM:
                raise
            _use_copy(copies.enter_context(unfinished_in(spare)))
        _executor()
        yield


def close_data_folder() -> None:
    """Empties SQLite's side file, so that a copy of the database alone holds every game."""
    if connection.vendor == "sqlite":
        first_value("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.close()


def _use_copy(copy: Path) -> None:
    connection.close()
    original = connection.settings_dict["NAME"]
    shutil.copyfile(original, copy)
    (side := Path(f"{copy}-wal")).touch(0o600)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{original}-wal", side)
    connection.settings_dict["NAME"] = copy
    _check_for_damage()


def _check_for_damage() -> None:
    if connection.vendor == "sqlite" and first_value("PRAGMA quick_check(1)") != "ok":
        raise DatabaseError("the file is damaged")


def _executor() -> MigrationExecutor:
    executor = MigrationExecutor(connection)
    if executor.loader.applied_migrations.keys() - executor.loader.disk_migrations.keys():
        raise DatabaseError("it was written by a newer Condotta, so upgrade")
    return executor


def _migrate(folder: Path) -> None:
    from condotta.club.backups.rotation import back_up_before_upgrading

    executor = _executor()
    if executor.migration_plan(latest := executor.loader.graph.leaf_nodes()):
        with data_locks.exclusive(folder):
            if executor.loader.applied_migrations:
                back_up_before_upgrading()
            executor.migrate(latest)
