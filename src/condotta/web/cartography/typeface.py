"""How wide a line of text is. The server has no fonts, so the widths are close estimates."""

from typing import Final
from unicodedata import combining, east_asian_width, normalize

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


def ems(line: str) -> float:
    return sum(map(_ems, normalize("NFD", line)))


def _ems(letter: str) -> float:
    if combining(letter):
        return 0
    return EMS.get(letter, 1 if east_asian_width(letter) in "WF" else 0.7)
