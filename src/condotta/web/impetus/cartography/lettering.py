"""How much room a name needs."""

from textwrap import wrap
from typing import Final

from condotta.web.cartography.typeface import ems

SIZE: Final = 32
LEADING: Final = 30
ASCENT: Final = 23
LONGEST_LINE: Final = 14


def lines(name: str) -> list[str]:
    return wrap(name, LONGEST_LINE) or [name]


def width(line: str) -> float:
    return SIZE * ems(line)
