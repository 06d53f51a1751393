import json
from pathlib import Path
from typing import Annotated

import typer

from condotta.cli.common import DataFolder, fail, open_data
from condotta.formats.setups import examples, find_setup
from condotta.kernel.errors import SetupError
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import ENGLISH


def new(
    setup: Annotated[str, typer.Argument(help="An example's name, or a set-up file's path.")],
    players: Annotated[int | None, typer.Option(metavar="N", help="How many seats.")] = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="S", help="Fixes the dice: whoever knows it foresees them."),
    ] = None,
    data: DataFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the tokens as JSON.")] = False,
) -> None:
    """Create a game, and print a link for the organiser and for each seat."""
    try:
        chosen = find_setup(setup, players)
    except SetupError as error:
        fail(str(error))
    for warning in chosen.ruleset.check(chosen.setup).warnings:
        typer.echo(f"condotta: warning: {ENGLISH.render(warning)}", err=True)
    open_data(data)

    from condotta.club.games import create_game
    from condotta.club.links import token

    titles = {example.name: ENGLISH.render(example.title) for _, example in examples()}
    game = create_game(chosen, titles.get(setup, Path(setup).stem[:80]), seed=seed)
    tokens = {role.name: token(role) for role in game.roles.all()}
    seats = {seat: tokens[seat] for seat in chosen.setup.seat_names}
    if as_json:
        typer.echo(json.dumps({"game": game.id, "organiser": tokens[ORGANISER], "seats": seats}))
        return
    typer.echo(f"Created game {game.id}. Add these to the address that `condotta serve` prints:")
    for name, link in {ORGANISER: tokens[ORGANISER], **seats}.items():
        typer.echo(f"  {name:<12} /join/{link}")
