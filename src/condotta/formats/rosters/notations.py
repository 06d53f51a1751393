"""Each rule set's way of writing a roster."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from condotta.formats.rosters import baltic
from condotta.formats.rosters.impetus import army
from condotta.formats.rosters.impetus import lines as list_lines
from condotta.formats.rosters.lines import Columns, Line
from condotta.formats.rosters.mordheim import lines as warband_lines
from condotta.formats.rosters.mordheim import writing as warband
from condotta.formats.rosters.results import Imported, Report, RosterError, excerpt
from condotta.formats.spreadsheets import Cell
from condotta.kernel.values import Json
from condotta.kernel.words import listed, say


class Notation(NamedTuple):
    columns: Columns
    read: Callable[[Sequence[Line], Report], Imported]
    written: Columns
    """The columns of `as_rows`."""
    as_rows: Callable[[Mapping[str, Json]], list[list[Cell]]]
    as_text: Callable[[Mapping[str, Json]], str]
    example: str


NOTATIONS: Final[Mapping[str, Notation]] = {
    "impetus": Notation(
        list_lines.COLUMNS, army.read, army.WRITTEN, army.as_rows, army.as_text, army.EXAMPLE
    ),
    "mordheim": Notation(
        warband_lines.COLUMNS,
        warband_lines.read,
        warband.WRITTEN,
        warband.as_rows,
        warband.as_text,
        warband.EXAMPLE,
    ),
    "baltic": Notation(
        baltic.COLUMNS, baltic.read, baltic.WRITTEN, baltic.as_rows, baltic.as_text, baltic.EXAMPLE
    ),
}


def notation_of(rules: str) -> Notation:
    if rules not in NOTATIONS:
        cause = say("There are no rosters for “{rules}”. The rules are {names}.")
        raise RosterError(cause.about(rules=excerpt(rules), names=listed(NOTATIONS)))
    return NOTATIONS[rules]
