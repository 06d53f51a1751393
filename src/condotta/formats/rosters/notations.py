"""Each rule set's way of writing a roster."""

from collections.abc import Mapping, Sequence
from typing import Final, Protocol

from condotta.formats.rosters import baltic, impetus
from condotta.formats.rosters.lines import Columns, Line
from condotta.formats.rosters.results import Imported, Report, RosterError, excerpt
from condotta.formats.spreadsheets import Cell
from condotta.kernel.values import Json
from condotta.kernel.words import listed, say


class Notation(Protocol):
    @property
    def COLUMNS(self) -> Columns:  # noqa: N802 - a module's constant
        """All that are read."""

    @property
    def WRITTEN(self) -> Columns:  # noqa: N802
        """Those of `as_rows`."""

    @property
    def EXAMPLE(self) -> str: ...  # noqa: N802

    def read(self, lines: Sequence[Line], report: Report) -> Imported: ...

    def as_text(self, entry: Mapping[str, Json]) -> str: ...

    def as_rows(self, entry: Mapping[str, Json]) -> list[list[Cell]]: ...


NOTATIONS: Final[Mapping[str, Notation]] = {"impetus": impetus, "baltic": baltic}


def notation_of(rules: str) -> Notation:
    if rules not in NOTATIONS:
        cause = say("There are no rosters for “{rules}”. The rules are {names}.")
        raise RosterError(cause.about(rules=excerpt(rules), names=listed(NOTATIONS)))
    return NOTATIONS[rules]
