"""Where everything goes on the bulletin's picture, for `chronicle/poster.html`."""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import wrap
from typing import Final, NamedTuple

from condotta.club.language import in_words
from condotta.kernel.words import say
from condotta.web.cartography.typeface import ems

WIDTH: Final = 1440
FRAME: Final = 28
MARGIN: Final = 64
INNER: Final = WIDTH - 2 * MARGIN
GUTTER: Final = 64
COLUMN: Final = (INNER - GUTTER) // 2
MAP_TOP: Final = 210
TALLEST_MAP: Final = 1400
SHIELD: Final = 46
STATUS_LETTERS: Final = 64


class PosterRow(NamedTuple):
    shields: Sequence[int]
    name: str
    figure: str
    note: str = ""


class Contents(NamedTuple):
    """What a bulletin says, in its reader's language."""

    title: str
    date: str
    standings: Sequence[PosterRow]
    battles: Sequence[PosterRow]
    status: str
    deadlines: Sequence[str]


class TextLine(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    classes: str
    """Its classes in `poster.css`."""


class Poster:
    """Written from the top down: `height` is how far it has got."""

    def __init__(self, drawing: str) -> None:
        self.drawing, self.map_height = drawing, _height_of(drawing)
        self.height = MAP_TOP + self.map_height
        self.band = self.band_height = 0
        self.texts: list[TextLine] = []
        self.shields: list[tuple[int, int, int]] = []
        self.rules: list[tuple[int, int]] = []

    def write(self, text: str, x: int, y: int, size: int, room: float, classes: str = "") -> float:
        """Smaller, if it would not fit its room. Returns how much it takes."""
        size = max(1, min(size, int(room / (ems(text) or 1))))
        self.texts.append(TextLine(text, x, y, size, classes))
        return size * ems(text)

    def table(self, heading: str, rows: Sequence[PosterRow], pitch: int) -> None:
        """In two columns, read downwards."""
        self.height += 84
        self.write(heading, WIDTH // 2, self.height, 34, INNER, "centred soft")
        depth = ceil(len(rows) / 2)
        for place, row in enumerate(rows):
            column, line = divmod(place, depth)
            left, top = MARGIN + column * (COLUMN + GUTTER), self.height + 18 + line * pitch
            self._row(row, left, top)
            self.rules.append((left, top + pitch))
        self.height += 18 + depth * pitch

    def _row(self, row: PosterRow, left: int, top: int) -> None:
        self.shields += [(side, left + n * SHIELD, top + 12) for n, side in enumerate(row.shields)]
        start = left + len(row.shields) * SHIELD + 12
        room = left + COLUMN - start
        if row.note:
            self.write(row.name, start, top + 46, 38, room)
            self.write(row.note, left, top + 92, 30, COLUMN, "soft")
            self.write(row.figure, left, top + 130, 32, COLUMN)
        else:
            taken = self.write(row.figure, left + COLUMN, top + 49, 44, room / 2.5, "right")
            self.write(row.name, start, top + 48, 42, room - taken - 20)


def lay_out(contents: Contents, drawing: str) -> Poster:
    poster, middle = Poster(drawing), WIDTH // 2
    poster.write(contents.title, middle, 118, 76, INNER, "centred")
    poster.write(contents.date, middle, 176, 40, INNER, "centred soft")
    poster.table(in_words(say("Standings")), contents.standings, 70)
    if contents.battles:
        poster.table(in_words(say("Battles to be fought")), contents.battles, 150)
    poster.band = poster.height = poster.height + 52
    poster.height += 18
    for line, size, classes in _footer(contents):
        poster.height += size + 14
        poster.write(line, middle, poster.height, size, INNER, classes)
    poster.height += 44
    poster.band_height = poster.height - poster.band
    poster.height += FRAME
    return poster


def _footer(contents: Contents) -> Iterator[tuple[str, int, str]]:
    yield from (
        (line, 38, "centred reversed soft") for line in wrap(contents.status, STATUS_LETTERS)
    )
    for deadline in contents.deadlines:
        yield from ((line, 44, "centred reversed") for line in wrap(deadline, STATUS_LETTERS))


def _height_of(drawing: str) -> int:
    if (box := re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', drawing)) is None:
        return 0
    return min(TALLEST_MAP, round(INNER * float(box[2]) / float(box[1])))
