"""Text as people's editors really save it."""

import codecs


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a mark; failing that, Windows-1252. Newlines become LF."""
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")
