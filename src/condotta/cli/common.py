"""What the commands share."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Annotated, NoReturn, TypeAlias

import typer
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection

from condotta.club.seats import link_key
from condotta.formats.archives import ArchiveError
from condotta.web.server import data_locks
from condotta.web.server.data_folder import data_folder
from condotta.web.server.startup import close_data_folder, open_data_folder, reading_data_folder

DataFolder: TypeAlias = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept. Default: the user's data folder."),
]


def fail(message: str) -> NoReturn:
    typer.echo(f"condotta: {message}", err=True)
    raise typer.Exit(1)


@contextmanager
def using_data(given: Path | None, *, alone: bool = False) -> Iterator[Path]:
    """A command that replaces the data must be `alone`: no server may be running on it."""
    folder = _folder(given)
    with _explaining_errors(), ExitStack() as locks:
        with _explaining_folder(folder):
            open_data_folder(folder)
            locks.enter_context((data_locks.exclusive if alone else data_locks.shared)(folder))
        link_key.reload()  # A restore may have ended while this waited.
        yield folder
        close_data_folder()


@contextmanager
def reading_data(given: Path | None, spare: Path) -> Iterator[Path]:
    """Writes only in `spare`. The folder must exist, or a typo would back up an empty one."""
    folder = _folder(given)
    if not any(folder.glob(link_key.FILE)):
        fail(f"{folder} is not a data folder of Condotta's. Name the right one with --data.")
    with _explaining_errors(), ExitStack() as reading:
        with _explaining_folder(folder):
            reading.enter_context(reading_data_folder(folder, spare))
            link_key.current()
        yield folder


def _folder(given: Path | None) -> Path:
    folder = given or data_folder()
    with suppress(RuntimeError):  # No such user: then the tilde is just part of a name.
        folder = folder.expanduser()
    return folder.absolute()


@contextmanager
def _explaining_errors() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        which = name if connection.vendor == "sqlite" else f"The PostgreSQL database {name}"
        fail(f"{which} cannot be used: {' '.join(str(error).split()).rstrip('.?')}.")


@contextmanager
def _explaining_folder(folder: Path) -> Iterator[None]:
    try:
        yield
    except (ImproperlyConfigured, data_locks.InUse) as error:
        fail(str(error))
    except ArchiveError as error:
        fail(f"{folder} was not upgraded, because it could not be backed up first. {error}")
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        fail(f"{folder} cannot be used as the data folder: {cause}.")
