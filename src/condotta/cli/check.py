import json
from typing import Annotated

import typer

from condotta.formats.setups import findings_in
from condotta.kernel.words import ENGLISH


def check(
    setup: Annotated[str, typer.Argument(help="An example's name, or a set-up file's path.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Say what is wrong with a set-up. Exits with 1 if no game can start from it."""
    errors, warnings = (list(map(ENGLISH.render, found)) for found in findings_in(setup))
    if as_json:
        typer.echo(json.dumps({"errors": errors, "warnings": warnings}))
    else:
        for kind, messages in (("error", errors), ("warning", warnings)):
            for message in messages:
                typer.echo(f"{kind}: {message}")
        typer.echo("It cannot be played yet." if errors else "It is ready to play.")
    if errors:
        raise typer.Exit(1)
