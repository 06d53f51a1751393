"""What a roster may not exceed. Each limit is checked before the work that it bounds."""

from typing import Final

LARGEST_UNPACKED: Final = 50_000_000
MOST_PACKED_FILES: Final = 1000
MOST_LINES: Final = 5000
LONGEST_LINE: Final = 5000
MOST_CHARACTERS: Final = 500_000
"""Of text, or of one sheet's cells."""
MOST_COLUMNS: Final = 100
MOST_SHEETS: Final = 20
MOST_TAGS: Final = 300_000
"""XML tags, or JSON objects and arrays."""
