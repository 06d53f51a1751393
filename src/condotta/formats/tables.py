"""TOML into typed values, with errors that someone who edits the file by hand can follow."""

import re
import tomllib
from typing import Any, Final, TypeVar

import msgspec

from condotta.formats.text import decode_text
from condotta.kernel.errors import SetupError

ValueT = TypeVar("ValueT")

_HARD_SPACES: Final = str.maketrans("\u00a0\u202f", "  ")
"""They come with text pasted from a page, look like spaces, and are not valid TOML."""

_LONGEST_QUOTE: Final = 100


def read_table(data: bytes) -> dict[str, Any]:
    try:
        text = decode_text(data).translate(_HARD_SPACES)
    except UnicodeError:
        raise SetupError("The file is not text, or is damaged: save it as UTF-8.") from None
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"{error}{_quoted_line(text, str(error))}") from None
    except ValueError:
        raise SetupError("The file holds a number with too many digits.") from None
    except RecursionError:
        raise SetupError("The file is nested too deeply.") from None


def convert_table(table: dict[str, Any], kind: type[ValueT]) -> ValueT:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        found = re.fullmatch(r"(.*) - at `\$([\w.\[\]]+)`", str(error), re.DOTALL)
        message = f"{_place(found[2])}: {found[1]}" if found else str(error)
        raise SetupError(message) from None


def _quoted_line(text: str, message: str) -> str:
    if found := re.search(r"\(at line (\d+), column \d+\)$", message):
        line = text.split("\n")[int(found[1]) - 1]
        return f": {line.strip()[:_LONGEST_QUOTE]!r}"
    return ""


def _place(path: str) -> str:
    """`.realms[1].name` becomes `realms, entry 2, name`: people count from one."""
    parts = re.findall(r"\w+", path)
    return ", ".join(f"entry {int(part) + 1}" if part.isdigit() else part for part in parts)
