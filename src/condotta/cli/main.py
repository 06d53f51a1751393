import io
import sys
from importlib.metadata import entry_points
from typing import Any

import typer

from condotta.cli.backups import backup, export, import_, restore, verify
from condotta.cli.check import check
from condotta.cli.new import new
from condotta.cli.rehearse import rehearse
from condotta.cli.roster import roster
from condotta.cli.serve import serve


class Program(typer.Typer):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """A letter that the terminal's encoding lacks is printed as its escape, as on stderr."""
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().__call__(*args, **kwargs)


app = Program(
    help="A referee for tabletop wargame clubs.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, new, export, import_, backup, restore, verify, check, roster, rehearse):
    app.command(command.__name__.removesuffix("_"))(command)
for point in entry_points(group="condotta.commands"):
    app.command(point.name)(point.load())
