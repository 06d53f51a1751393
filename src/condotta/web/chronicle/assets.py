"""The package's static files, for what is made with no browser to fetch them."""

from pathlib import Path
from typing import Final

STATIC: Final = Path(__file__).parent.parent / "static"
