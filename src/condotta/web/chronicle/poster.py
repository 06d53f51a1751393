"""Where everything goes on the bulletin's picture, for `chronicle/poster.html`."""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import wrap
from typing import Final, NamedTuple

from condotta.kernel.words import say
from condotta.web.cartography.typeface import ems
from condotta.web.middleware.language import in_words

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


class Row(NamedTuple):
    shields: Sequence[int]
    name: str
    figure: str
    note: str = ""


class Notice(NamedTuple):
    """What a bulletin says, in its reader's language."""

    title: str
    date: str
    standings: Sequence[Row]
    battles: Sequence[Row]
    status: str
    deadlines: Sequence[str]


class Lettering(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    manner: str
    """Its classes in `poster.css`."""


class Poster:
    """Written from the top down: `height` is how far it has got."""

    def __init__(self, drawing: str) -> None:
        self.drawing, self.map_height = drawing, _height_of(drawing)
        self.height = MAP_TOP + self.map_height
        self.band = self.band_height = 0
        self.letterings: list[Lettering] = []
        self.shields: list[tuple[int, int, int]] = []
        self.rules: list[tuple[int, int]] = []

    def write(self, text: str, x: int, y: int, size: int, room: float, manner: str = "") -> float:
        """Smaller, if it would not fit its room. Returns how much it takes."""
        size = max(1, min(size, int(room / (ems(text) or 1))))
        self.letterings.append(Lettering(text, x, y, size, manner))
        return size * ems(text)

    def table(self, heading: str, rows: Sequence[Row], pitch: int) -> None:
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

    def _row(self, row: Row, left: int, top: int) -> None:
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


def lay_out(notice: Notice, drawing: str) -> Poster:
    poster, middle = Poster(drawing), WIDTH // 2
    poster.write(notice.title, middle, 118, 76, INNER, "centred")
    poster.write(notice.date, middle, 176, 40, INNER, "centred soft")
    poster.table(in_words(say("Standings")), notice.standings, 70)
    if notice.battles:
        poster.table(in_words(say("Battles to be fought")), notice.battles, 150)
    poster.band = poster.height = poster.height + 52
    poster.height += 18
    for line, size, manner in _closing(notice):
        poster.height += size + 14
        poster.write(line, middle, poster.height, size, INNER, manner)
    poster.height += 44
    poster.band_height = poster.height - poster.band
    poster.height += FRAME
    return poster


def _closing(notice: Notice) -> Iterator[tuple[str, int, str]]:
    yield from ((line, 38, "centred reversed soft") for line in wrap(notice.status, STATUS_LETTERS))
    for deadline in notice.deadlines:
        yield from ((line, 44, "centred reversed") for line in wrap(deadline, STATUS_LETTERS))


def _height_of(drawing: str) -> int:
    if (box := re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', drawing)) is None:
        return 0
    return min(TALLEST_MAP, round(INNER * float(box[2]) / float(box[1])))
