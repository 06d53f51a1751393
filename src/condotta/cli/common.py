"""What the commands share."""

from pathlib import Path
from typing import Annotated, NoReturn, TypeAlias

import typer
from django.conf import settings
from django.db import DatabaseError

from condotta.web.startup import open_data_folder

DataFolder: TypeAlias = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept. Default: the user's data folder."),
]


def fail(message: str) -> NoReturn:
    typer.echo(f"condotta: {message}", err=True)
    raise typer.Exit(1)


def open_data(folder: Path | None) -> Path:
    try:
        return open_data_folder(folder)
    except OSError as error:
        fail(f"{settings.DATA_DIR} cannot be used as the data folder: {error.strerror}.")
    except DatabaseError as error:
        fail(f"{settings.DATABASES['default']['NAME']} cannot be opened: {error}.")
