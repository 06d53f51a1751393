"""What no file may exceed, whatever it holds."""

from typing import Final

LARGEST_FILE: Final = 10_000_000
DEEPEST: Final = 50
