"""CSV that any spreadsheet opens, and in which text never becomes a formula."""

import csv
import re
from collections.abc import Iterable
from io import StringIO
from typing import Final, TypeAlias

Cell: TypeAlias = str | int | float

_FORMULA: Final = re.compile(r"['\s]*[=+\-@\uff1d\uff0b\uff0d\uff20]")
"""Apostrophes count too, so that text that starts with one of its own gets it back."""


def as_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Excel needs the mark to read UTF-8. Text is quoted, lest a semicolon start a new cell."""
    file = StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_defused(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def as_typed(cell: str) -> str:
    """The cell as it was before `as_csv` made it safe."""
    return re.sub(rf"(^|;)'(?={_FORMULA.pattern})", r"\1", cell)


def _defused(cell: Cell) -> Cell:
    """Also after a semicolon, where a French or Italian Excel splits whatever the quotes say."""
    return re.sub(rf"(^|;)(?={_FORMULA.pattern})", r"\1'", cell) if isinstance(cell, str) else cell
