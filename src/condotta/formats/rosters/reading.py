"""A roster in any form that players keep one, told apart by its content."""

from collections.abc import Mapping

from condotta.formats.rosters.limits import LARGEST_FILE
from condotta.formats.rosters.lines import lines_of_text
from condotta.formats.rosters.notations import notation_of
from condotta.formats.rosters.results import Imported, Preview, Report, RosterError
from condotta.formats.text import decode_text
from condotta.kernel.values import Json
from condotta.kernel.words import say

__all__ = ["LARGEST_FILE", "Imported", "Preview", "RosterError", "as_text", "read_roster"]


def read_roster(data: bytes, rules: str) -> Imported:
    notation, report = notation_of(rules), Report()
    if len(data) > LARGEST_FILE:
        raise RosterError(say("The file is larger than 10 MB."))
    return notation.read(lines_of_text(decode_text(data), notation.COLUMNS, report), report)


def as_text(entry: Mapping[str, Json], rules: str) -> str:
    """A seat's entry of a set-up, as text that reads to the same army."""
    return notation_of(rules).as_text(entry)
