"""Set-ups from examples, files and plain tables, and all that is wrong with them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any, Final, NamedTuple

import msgspec

from condotta.formats.limits import LARGEST_FILE
from condotta.formats.setups.error_places import labels_of, placed, traced
from condotta.formats.setups.spelling import as_meant, spelt, with_keys
from condotta.formats.setups.toml_reading import TOO_DEEP, Unplayable, is_too_deep, read_table
from condotta.formats.setups.toml_writing import write_setup
from condotta.formats.setups.type_checks import Misfit, misfits, shape_of
from condotta.kernel.errors import SetupError
from condotta.kernel.events import SetupT
from condotta.kernel.limits import too_many_places
from condotta.kernel.names import quoted
from condotta.kernel.ruleset import Example, Findings, Ruleset, installed
from condotta.kernel.state import Setup
from condotta.kernel.values import plain
from condotta.kernel.words import Phrase, say, say_counted

__all__ = [
    "Chosen",
    "Unplayable",
    "example_setup",
    "examples",
    "find_setup",
    "findings_in",
    "findings_of",
    "read_setup",
    "setup_from",
    "table_in",
    "table_of",
    "write_setup",
]

MOST_FINDINGS: Final = 50
LONGEST_PATH: Final = 1000
_PIECE: Final = 50_000


class Chosen(NamedTuple):
    ruleset: Ruleset[Any, Any]
    setup: Setup


def examples() -> Iterator[tuple[Ruleset[Any, Any], Example[Any]]]:
    for ruleset in installed().values():
        for example in ruleset.examples:
            yield ruleset, example


def find_setup(name: str | Path, players: int | None = None) -> Chosen:
    """An example by its name, or a file by its path."""
    for ruleset, example in examples():
        if example.name == name:
            return Chosen(ruleset, example_setup(example, players))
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
        found = _findings(table_in(_contents(Path(name))), by_labels=False)
    except Unplayable as error:
        found = Findings(error.reasons, [])
    return Findings(_in_file(name, found.errors), _in_file(name, found.warnings))


def example_setup(example: Example[SetupT], players: int | None = None) -> SetupT:
    players = example.usual_players if players is None else players
    if type(players) is not int or players not in example.players:
        least, most = example.players[0], example.players[-1]
        allowed = str(least) if least == most else f"{least} to {most}"
        raise SetupError(f"The example {example.name} is for {allowed} players, not {players!r}.")
    setup: SetupT = _seated(example, players)
    return setup


def read_setup(data: bytes) -> Chosen:
    """Raises `Unplayable`, naming places by the file's own keys."""
    table = table_in(data)
    chosen = _typed(_ruleset_of(table), table, labels={})
    if errors := chosen.ruleset.check(chosen.setup).errors:
        raise Unplayable(*traced(_first(errors), _body(table), type(chosen.setup)))
    return chosen


def table_in(data: bytes) -> dict[str, Any]:
    """A file's table, which need not be complete. Raises `Unplayable`."""
    table = with_keys(read_table(data), ["ruleset"])
    if isinstance(name := table.get("ruleset"), str):
        table["ruleset"] = spelt(name, installed())
    ruleset = _ruleset_of(table)
    kind: type = ruleset.setup_type
    if ruleset.places_key:
        _refuse_a_vast_map(table, ruleset.places_key)
    try:
        msgspec.convert(_body(table), kind)
    except (msgspec.ValidationError, UnicodeError):
        # Respelling is slow, and most files need none.
        table = as_meant(table, shape_of(kind))
    return table


def setup_from(table: dict[str, Any]) -> Chosen:
    """From a table in a file's shape, `ruleset` included. Raises `Unplayable`."""
    ruleset = _ruleset_of(table)
    chosen = _typed(ruleset, table, labels_of(ruleset))
    if errors := ruleset.check(chosen.setup).errors:
        raise Unplayable(*_first(errors))
    return chosen


def table_of(chosen: Chosen) -> dict[str, Any]:
    """Plain JSON in a file's shape, with every default filled in."""
    return {"ruleset": chosen.ruleset.name, **plain(chosen.setup)}


def findings_of(table: dict[str, Any]) -> Findings:
    """Never raises, however little the table holds. It has errors just if `setup_from` fails."""
    return _findings(table, by_labels=True)


def _findings(table: dict[str, Any], *, by_labels: bool) -> Findings:
    try:
        ruleset = _ruleset_of(table)
    except Unplayable as error:
        return Findings(error.reasons, [])
    try:
        found = ruleset.check(_typed(ruleset, table, labels_of(ruleset) if by_labels else {}).setup)
    except Unplayable as error:
        return Findings(error.reasons, _warnings_of_the_rest(ruleset, table))
    errors = _first(found.errors)
    if not by_labels:
        errors = traced(errors, _body(table), ruleset.setup_type)
    return Findings(errors, _first(found.warnings))


@cache
def _seated(example: Example[Any], players: int) -> Any:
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


def _ruleset_of(table: dict[str, Any]) -> Ruleset[Any, Any]:
    if not isinstance(table, dict) or not isinstance(name := table.get("ruleset"), str):
        reason = say('The set-up must name its rules, as in: ruleset = "{name}"')
        raise Unplayable(reason.about(name=next(iter(installed()))))
    if name not in installed():
        reason = say("No rule set is named “{name}”. These are installed: {names}.")
        raise Unplayable(reason.about(name=quoted(name), names=", ".join(installed())))
    if is_too_deep(table):
        raise Unplayable(TOO_DEEP)
    return installed()[name]


def _body(table: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if key != "ruleset"}


def _misfits(ruleset: Ruleset[Any, Any], table: dict[str, Any]) -> list[Misfit]:
    return list(islice(misfits(_body(table), shape_of(ruleset.setup_type)), MOST_FINDINGS))


def _typed(
    ruleset: Ruleset[Any, Any], table: dict[str, Any], labels: Mapping[str, Phrase]
) -> Chosen:
    try:
        return Chosen(ruleset, msgspec.convert(_body(table), ruleset.setup_type))
    except (msgspec.ValidationError, UnicodeError) as error:
        found = _misfits(ruleset, table)
        reasons = [placed(each, table, ruleset.setup_type, labels) for each in found]
        unforeseen = say("The set-up cannot be read ({detail}).", detail=quoted(str(error), 200))
        raise Unplayable(*reasons or [unforeseen]) from None


def _refuse_a_vast_map(table: dict[str, Any], key: str) -> None:
    """Before its entries are looked at, which takes seconds if one of them is faulty."""
    if isinstance(places := with_keys(table, [key]).get(key), list):
        for excess in too_many_places(len(places)):
            raise Unplayable(excess)


def _warnings_of_the_rest(ruleset: Ruleset[Any, Any], table: dict[str, Any]) -> list[Phrase]:
    """A half-filled seat should not silence the warnings about the map."""
    spoilt = {misfit.trail[0] for misfit in _misfits(ruleset, table) if misfit.trail}
    rest = {key: value for key, value in table.items() if key not in spoilt}
    with suppress(Unplayable):
        return _first(ruleset.check(_typed(ruleset, rest, {}).setup).warnings)
    return []


def _first(findings: list[Phrase]) -> list[Phrase]:
    if (more := len(findings) - MOST_FINDINGS) <= 0:
        return findings
    rest = say_counted("There is {count} more.", "There are {count} more.", more)
    return [*findings[:MOST_FINDINGS], rest]
