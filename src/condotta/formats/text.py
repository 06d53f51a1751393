"""Text as people's editors really save it."""

import codecs
import re


def decode_text(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a mark; failing that, Windows-1252. Newlines become LF.

    Raises `UnicodeError` for what is none of these.
    """
    text = _decode(data).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """Without the marks that a chat or a forum puts round code. Lines keep their numbers."""
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text)


def _decode(data: bytes) -> str:
    # UTF-32 goes first, since its little-endian form begins just as UTF-16's does.
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if _begins_as(data, encoding):
            return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if data.startswith(codecs.BOM_UTF8):
            raise
        return data.decode("cp1252")


def _begins_as(data: bytes, encoding: str) -> bool:
    """With the mark, or with an ASCII character, whose zero bytes give the encoding away."""
    mark = "\ufeff".encode(encoding)
    first = data[: len(mark)].decode(encoding, errors="replace")
    return first == "\ufeff" or "\0" < first < "\x80"
