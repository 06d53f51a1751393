"""A roster in any form that players keep one, told apart by its content."""

import re
from collections.abc import Mapping
from typing import Final

from condotta.formats.limits import LARGEST_FILE
from condotta.formats.rosters.archives import is_archive, unpack
from condotta.formats.rosters.army_builders import is_built, read_built
from condotta.formats.rosters.lines import lines_of_text
from condotta.formats.rosters.results import Imported, Report, RosterError
from condotta.formats.rosters.roster_format import roster_format_of
from condotta.formats.rosters.workbooks import is_workbook, lines_of_workbook
from condotta.formats.text import decode_text, unfenced
from condotta.kernel.values import Json
from condotta.kernel.words import say

_UNKNOWN_KIND: Final = say(
    "The file is none of text, CSV, xlsx, .ros, .rosz and .json: save it as one."
)


def read_roster(data: bytes, rules: str) -> Imported:
    roster_format, report = roster_format_of(rules), Report()
    if len(data) > LARGEST_FILE:
        raise RosterError(say("The file is larger than 10 MB."))
    if is_archive(data):
        if is_workbook(files := unpack(data)):
            lines = lines_of_workbook(files, roster_format.columns_read, report)
            return roster_format.read(lines, report)
        data = _only_file(files)
    if is_built(text := _text(data)):
        return _read_built(text, rules, report)
    return roster_format.read(lines_of_text(text, roster_format.columns_read, report), report)


def as_text(entry: Mapping[str, Json], rules: str) -> str:
    """A seat's entry of a set-up, as text that reads to the same army."""
    return roster_format_of(rules).as_text(entry)


def _only_file(files: Mapping[str, bytes]) -> bytes:
    if "mimetype" in files:  # OpenDocument
        raise RosterError(_UNKNOWN_KIND)
    rosters = [name for name in files if name.lower().endswith(".ros")] or list(files)
    if len(rosters) != 1:
        raise RosterError(say("The archive must hold one roster, not {count}.", count=len(rosters)))
    return files[rosters[0]]


def _text(data: bytes) -> str:
    try:
        text = unfenced(decode_text(data))
    except UnicodeError:
        raise RosterError(_UNKNOWN_KIND) from None
    if re.match(r"%PDF|\{\\rtf", text):
        raise RosterError(_UNKNOWN_KIND)
    return text


def _read_built(text: str, rules: str, report: Report) -> Imported:
    roster = read_built(text)
    if imported := roster_format_of(rules).read_built(roster, report):
        return imported
    if rules in roster.game.casefold():
        raise RosterError(say("This game is not read from army builders: paste the list as text."))
    raise RosterError(say("This roster is for another game: {game}.", game=roster.game))
