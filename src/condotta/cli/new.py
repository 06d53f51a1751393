import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from condotta.cli.common import DataFolder, fail, using_data
from condotta.formats.setups import examples, find_setup
from condotta.kernel.errors import SetupError
from condotta.kernel.names import normalised
from condotta.kernel.values import ORGANISER, SPECTATOR
from condotta.kernel.words import ENGLISH

if TYPE_CHECKING:
    from condotta.club.models import Game

AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print the tokens as JSON.")]


def new(
    setup: Annotated[str, typer.Argument(help="An example's name, or a set-up file's path.")],
    players: Annotated[int | None, typer.Option(metavar="N", help="How many seats.")] = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="S", help="Fixes the dice: whoever knows it foresees them."),
    ] = None,
    data: DataFolder = None,
    as_json: AsJson = False,
) -> None:
    """Create a game, and print a link for the organiser and for each seat."""
    try:
        chosen = find_setup(setup, players)
    except SetupError as error:
        fail(str(error))
    for warning in chosen.ruleset.check(chosen.setup).warnings:
        typer.echo(f"condotta: warning: {ENGLISH.render(warning)}", err=True)
    titles = {example.name: ENGLISH.render(example.title) for _, example in examples()}
    with using_data(data):
        from condotta.club.play.games import create_game

        try:
            links = links_of(create_game(chosen, titles.get(setup) or _title_of(setup), seed=seed))
        except SetupError as error:
            fail(f"{setup}: {error}")
    print_links(*links, as_json=as_json)


def links_of(game: "Game") -> tuple[str, dict[str, str]]:
    from condotta.club.seats.links import token

    return game.id, {role.name: token(role) for role in game.roles.all()}


def print_links(game: str, tokens: Mapping[str, str], *, as_json: bool) -> None:
    if as_json:
        seats = {name: tokens[name] for name in tokens if name not in (ORGANISER, SPECTATOR)}
        typer.echo(json.dumps({"game": game, "organiser": tokens[ORGANISER], "seats": seats}))
        return
    typer.echo(f"Created game {game}. Add these to the address that `condotta serve` prints:")
    for name, link in tokens.items():
        typer.echo(f"  {name:<12} /join/{link}")


def _title_of(path: str) -> str:
    """A file's name need not be valid Unicode, but all that the database holds must be."""
    title = Path(path).stem.encode(errors="replace").decode()[:80]
    return title if normalised(title) else "Our campaign"
