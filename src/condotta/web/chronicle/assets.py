"""The package's own files, for what is made without a browser to fetch them."""

from pathlib import Path
from typing import Final

STATIC: Final = Path(__file__).parent.parent / "static"
FONTS: Final = Path(__file__).parent / "fonts"
"""Alegreya as TrueType, which resvg needs, and with lining figures, which it cannot ask for."""
