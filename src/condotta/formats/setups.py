"""Finds the set-up that a name or a path stands for: an example, or a TOML file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final, NamedTuple

from condotta.formats.tables import convert_table, read_table
from condotta.kernel.errors import SetupError
from condotta.kernel.ruleset import Example, Ruleset, find_ruleset, installed
from condotta.kernel.state import Setup
from condotta.kernel.words import ENGLISH

LARGEST_FILE: Final = 10_000_000


class Chosen(NamedTuple):
    ruleset: Ruleset[Any, Any]
    setup: Setup


def examples() -> Iterator[tuple[Ruleset[Any, Any], Example[Any]]]:
    for ruleset in installed().values():
        for example in ruleset.examples:
            yield ruleset, example


def find_setup(name: str | Path, players: int | None = None) -> Chosen:
    for ruleset, example in examples():
        if example.name == name:
            return Chosen(ruleset, _build(example, players))
    chosen = _read_file(Path(name))
    if players not in (None, seats := len(chosen.setup.seat_names)):
        raise SetupError(f"{name} is set up for {seats} players, not {players!r}.")
    return chosen


def read_setup(data: bytes) -> Chosen:
    table = read_table(data)
    if not isinstance(name := table.pop("ruleset", None), str):
        raise SetupError('The file must name its rules, as in: ruleset = "impetus"')
    ruleset = find_ruleset(name)
    setup = convert_table(table, ruleset.setup_type)
    if errors := ruleset.check(setup).errors:
        raise SetupError(" ".join(map(ENGLISH.render, errors)))
    return Chosen(ruleset, setup)


def _build(example: Example[Any], players: int | None) -> Any:
    if players is None:
        return example.build(example.usual_players)
    if type(players) is not int or players not in example.players:
        least, most = example.players[0], example.players[-1]
        allowed = str(least) if least == most else f"{least} to {most}"
        raise SetupError(f"The example {example.name} is for {allowed} players, not {players!r}.")
    return example.build(players)


def _read_file(path: Path) -> Chosen:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        names = ", ".join(example.name for _, example in examples())
        raise SetupError(f"{path} is neither a file nor an example ({names}).") from None
    except (OSError, ValueError) as error:
        raise SetupError(f"{path} cannot be read: {error}") from None
    if len(data) > LARGEST_FILE:
        raise SetupError(f"{path} is larger than 10 MB.")
    try:
        return read_setup(data)
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None
