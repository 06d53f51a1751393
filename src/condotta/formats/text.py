"""Text as people's editors really save it."""

import re
from math import inf
from typing import Final

from charset_normalizer import from_bytes

ENCODINGS: Final = ["utf_8", "utf_16", "cp1252"]
"""In order of preference."""
_MISREAD: Final = re.compile("\0|^ï»¿")
"""What Windows-1252 makes of binary files, and of damaged UTF-16 or UTF-8."""


def decode_text(data: bytes) -> str:
    """Newlines become LF. Raises `UnicodeError` for what is not text in one of the encodings."""
    # The library's scores are not used: they take "Movimento −1" in UTF-8 for Windows-1252.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    match = min(matches, key=lambda each: ENCODINGS.index(each.encoding), default=None)
    if match is None or _MISREAD.search(text := str(match)):
        raise UnicodeError
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """Without the marks that a chat or a forum puts round code. Lines keep their numbers."""
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text)
