"""How wide a line of text is in Alegreya Bold."""

from functools import lru_cache
from typing import Final
from unicodedata import east_asian_width, normalize

from PIL import ImageFont

from condotta.web.chronicle.painter import FONTS

EM: Final = 1000
SLACK: Final = 1.06
"""Browsers round each letter's width to whole pixels, which can widen small text."""
# Raqm is installed on some machines only, and a map must be laid out alike on all of them.
BOLD: Final = ImageFont.truetype(
    FONTS / "alegreya-700.ttf", EM, layout_engine=ImageFont.Layout.BASIC
)


@lru_cache(maxsize=4096)
def ems(line: str) -> float:
    """Alegreya lacks East Asian letters and emoji, which other fonts draw one em wide."""
    letters = normalize("NFC", line)
    narrow = "".join(each for each in letters if east_asian_width(each) not in "WF")
    return SLACK * BOLD.getlength(narrow) / EM + len(letters) - len(narrow)
