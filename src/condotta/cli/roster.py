import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from condotta.cli.common import fail
from condotta.formats.limits import LARGEST_FILE
from condotta.formats.rosters.reading import read_roster
from condotta.formats.rosters.results import Imported, Preview, RosterError
from condotta.kernel.words import ENGLISH


def roster(
    file: Annotated[Path, typer.Argument(help="Text, CSV, xlsx, .ros, .rosz or .json.")],
    rules: Annotated[
        str, typer.Option(metavar="NAME", help="The rule set's name, as in a set-up file.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Read a roster, and show what a campaign would make of it."""
    imported = _read(file, rules.lower())
    warnings = [ENGLISH.render(warning) for warning in imported.warnings]
    if as_json:
        typer.echo(json.dumps({**imported.figures, "warnings": warnings}))
        return
    _show(imported.preview)
    for warning in warnings:
        typer.echo(f"condotta: warning: {warning}", err=True)


def _read(file: Path, rules: str) -> Imported:
    try:
        with file.open("rb") as opened:
            return read_roster(opened.read(LARGEST_FILE + 1), rules)
    except OSError as error:
        fail(f"{file} cannot be read: {error.strerror}.")
    except RosterError as error:
        fail("\ncondotta: ".join(f"{file}: {ENGLISH.render(each)}" for each in error.problems))


def _show(preview: Preview) -> None:
    """As `Text`, so that a name with square brackets is not taken for markup."""
    table = Table(*map(ENGLISH.render, preview.headings), box=None, pad_edge=False)
    for row in preview.rows:
        table.add_row(*(Text(ENGLISH.render(cell)) for cell in row))
    Console().print(table)
    typer.echo(ENGLISH.render(preview.summary))
