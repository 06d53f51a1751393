"""The rows of an xlsx workbook. openpyxl is slow to import, so it waits until it is needed."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from io import BytesIO
from itertools import islice
from typing import Any, Final
from zipfile import ZipFile

from condotta.formats.rosters.cells import tidy
from condotta.formats.rosters.limits import (
    LONGEST_LINE,
    MOST_CHARACTERS,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_SHEETS,
    MOST_TAGS,
)
from condotta.formats.rosters.lines import Columns, Line, TableRow, find_header, lines_of_rows
from condotta.formats.rosters.results import Report, RosterError, on_line
from condotta.formats.spreadsheets import as_typed
from condotta.kernel.words import say

_LAST_ROW: Final = 1_048_576
_TOO_LARGE: Final = say("The workbook is far larger than a roster: copy the roster to a new one.")


def is_workbook(files: Mapping[str, bytes]) -> bool:
    return "[Content_Types].xml" in files


def lines_of_workbook(files: Mapping[str, bytes], columns: Columns, report: Report) -> list[Line]:
    """Those of the first sheet with a header; failing that, of the first with anything on it."""
    filled = {title: rows for title, rows in _sheets(files).items() if rows}
    headed = {title: rows for title, rows in filled.items() if find_header(rows, columns)}
    first, *others = list(headed or filled) or [""]
    for title in others:
        cause = say("Only the sheet “{read}” was read, and not “{other}”.")
        report.warn(cause.about(read=first, other=title))
    return lines_of_rows(filled.get(first, []), columns, report)


def _sheets(files: Mapping[str, bytes]) -> dict[str, list[TableRow]]:
    from openpyxl import load_workbook

    load = partial(load_workbook, _repacked(files), read_only=True, keep_links=False)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load()) as typed,
            closing(load(data_only=True)) as book,
        ):
            if len(book.worksheets) > MOST_SHEETS:
                raise RosterError(_TOO_LARGE)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return {tidy(each.title): list(_rows(each, typed[each.title])) for each in shown}
    except RosterError:
        raise
    except Exception:  # openpyxl lets out whatever a damaged part happens to raise.
        raise RosterError(say("The file is not an xlsx workbook, or is damaged.")) from None


def _repacked(files: Mapping[str, bytes]) -> BytesIO:
    """openpyxl sees only what has been measured, and no pictures."""
    parts = {name: part for name, part in files.items() if name.endswith((".xml", ".rels"))}
    if sum(part.count(b"<") for part in parts.values()) > MOST_TAGS:
        raise RosterError(_TOO_LARGE)
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed


def _rows(sheet: Any, as_entered: Any) -> Iterator[TableRow]:
    """A formula that was never worked out stands as its text, so that it is not taken for blank."""
    stored = characters = 0
    rows = zip(_values(sheet), _values(as_entered), strict=True)
    for number, (values, entered) in enumerate(rows, 1):
        if not values:
            continue
        if (stored := stored + 1) > MOST_LINES or _is_too_wide(entered):
            raise RosterError(_TOO_LARGE)
        pairs = zip(values[:MOST_COLUMNS], entered, strict=False)
        cells = [
            "" if typed is None else str(typed if value is None else value)
            for value, typed in pairs
        ]
        if sum(map(len, cells)) > LONGEST_LINE:
            cause = say("A line may have up to {most} characters.", most=LONGEST_LINE)
            raise RosterError(on_line(number, cause))
        if (characters := characters + sum(map(len, cells))) > MOST_CHARACTERS:
            raise RosterError(_TOO_LARGE)
        if any(cells := [as_typed(tidy(cell)) for cell in cells]):
            yield TableRow(number, cells)


def _values(sheet: Any) -> Iterator[Sequence[object]]:
    # Some programs state a sheet's size wrongly, and openpyxl would stop there.
    sheet.reset_dimensions()
    rows = sheet.iter_rows(values_only=True)
    yield from islice(rows, _LAST_ROW)
    if next(rows, None) is not None:
        raise RosterError(_TOO_LARGE)


def _is_too_wide(values: Sequence[object]) -> bool:
    beyond = values[MOST_COLUMNS:]
    return beyond.count(None) < len(beyond)
