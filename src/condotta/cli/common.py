"""What the commands share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, NoReturn, TypeAlias

import typer
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection

from condotta.club import keys
from condotta.web.folders import data_folder
from condotta.web.startup import close_data_folder, open_data_folder

DataFolder: TypeAlias = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept. Default: the user's data folder."),
]


def fail(message: str) -> NoReturn:
    typer.echo(f"condotta: {message}", err=True)
    raise typer.Exit(1)


@contextmanager
def using_data(given: Path | None, *, existing: bool = False) -> Iterator[Path]:
    """A command that only reads asks for an `existing` one, or a slip would make an empty one."""
    folder = given or data_folder()
    with suppress(RuntimeError):  # No such user: then the tilde is just part of a name.
        folder = folder.expanduser()
    folder = folder.absolute()
    if existing and not any(folder.glob(keys.FILE)):
        fail(f"{folder} is not a data folder of Condotta's. Name the right one with --data.")
    try:
        _open(folder)
        yield folder
        close_data_folder()
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        which = name if connection.vendor == "sqlite" else f"The PostgreSQL database {name}"
        fail(f"{which} cannot be used: {' '.join(str(error).split()).rstrip('.?')}.")


def _open(folder: Path) -> None:
    try:
        open_data_folder(folder)
    except ImproperlyConfigured as error:
        fail(str(error))
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        fail(f"{folder} cannot be used as the data folder: {cause}.")
