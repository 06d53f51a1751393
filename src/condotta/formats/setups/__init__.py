"""Finds a set-up: an example by its name, or a file by its path."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any, Final

from condotta.formats.limits import LARGEST_FILE
from condotta.formats.setups.tables import LoadedSetup, findings_of, read_setup, table_in
from condotta.formats.setups.toml_reading import Unplayable
from condotta.kernel.errors import SetupError
from condotta.kernel.events import SetupT
from condotta.kernel.names import quoted
from condotta.kernel.ruleset import Example, Findings, Ruleset, installed
from condotta.kernel.state import Setup
from condotta.kernel.words import Phrase, say

LONGEST_PATH: Final = 1000
_PIECE: Final = 50_000


def examples() -> Iterator[tuple[Ruleset[Any, Any], Example[Any]]]:
    for ruleset in installed().values():
        for example in ruleset.examples:
            yield ruleset, example


def find_setup(name: str | Path, players: int | None = None) -> LoadedSetup:
    """An example by its name, or a file by its path."""
    for ruleset, example in examples():
        if example.name == name:
            return LoadedSetup(ruleset, example_setup(example, players))
    try:
        chosen = read_setup(_contents(Path(name)))
    except Unplayable as error:
        raise Unplayable(*_in_file(name, error.reasons)) from None
    if players not in (None, seats := len(chosen.setup.seat_names)):
        raise SetupError(f"{name} is set up for {seats} players, not {players!r}.")
    return chosen


def findings_in(name: str) -> Findings:
    """Of an example or a file. Never raises."""
    try:
        if any(example.name == name for _, example in examples()):
            ruleset, setup = find_setup(name)
            return ruleset.check(setup)
        found = findings_of(table_in(_contents(Path(name))), by_labels=False)
    except Unplayable as error:
        found = Findings(error.reasons, [])
    return Findings(_in_file(name, found.errors), _in_file(name, found.warnings))


def example_setup(example: Example[SetupT], players: int | None = None) -> SetupT:
    players = example.usual_players if players is None else players
    if type(players) is not int or players not in example.players:
        least, most = example.players[0], example.players[-1]
        allowed = str(least) if least == most else f"{least} to {most}"
        raise SetupError(f"The example {example.name} is for {allowed} players, not {players!r}.")
    setup: SetupT = _example_for(example, players)
    return setup


@cache
def _example_for(example: Example[Any], players: int) -> Any:
    setup = _packaged(example.package, example.file.format(players=players))
    return example.for_fewer(setup, players) if example.for_fewer else setup


@cache
def _packaged(package: str, file: str) -> Setup:
    """Set-ups are frozen, so every game of an example can share one."""
    return read_setup(files(package).joinpath(file).read_bytes()).setup


def _in_file(name: str | Path, findings: list[Phrase]) -> list[Phrase]:
    phrase = say("{place}: {cause}", place=quoted(str(name), LONGEST_PATH))
    return [phrase.about(cause=finding) for finding in findings]


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # In pieces, since one read sets aside all that it is asked for.
            pieces = iter(lambda: file.read(_PIECE), b"")
            return b"".join(islice(pieces, LARGEST_FILE // _PIECE + 1))
    except FileNotFoundError:
        names = ", ".join(example.name for _, example in examples())
        reason = say("This is neither a file nor an example ({names}).", names=names)
    except (OSError, ValueError) as error:
        detail = getattr(error, "strerror", None) or str(error)
        reason = say("The file cannot be read ({detail}).", detail=detail)
    raise Unplayable(reason)
