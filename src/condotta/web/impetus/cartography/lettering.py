"""How much room a name needs. The server has no fonts, so the widths are close estimates."""

from textwrap import wrap
from typing import Final
from unicodedata import combining, east_asian_width, normalize

SIZE: Final = 32
LEADING: Final = 30
ASCENT: Final = 23
LONGEST_LINE: Final = 14

EMS: Final = {
    letter: width
    for width, letters in {
        0.30: " .,'’ijl",
        0.40: "-IJfrt",
        0.50: "acegsvxyz",
        0.57: "FLSbdhknopqu",
        0.60: "EP",
        0.75: "HNwæ",
        0.84: "mœ",
        1.00: "MWÆŒ",
    }.items()
    for letter in letters
}
"""The widths of Alegreya Bold."""


def lines(name: str) -> list[str]:
    return wrap(name, LONGEST_LINE) or [name]


def width(line: str) -> float:
    return SIZE * sum(map(_ems, normalize("NFD", line)))


def _ems(letter: str) -> float:
    if combining(letter):
        return 0
    return EMS.get(letter, 1 if east_asian_width(letter) in "WF" else 0.7)
