"""TOML into plain tables, with errors that someone who edits the file by hand can follow."""

import re
import tomllib
from typing import Any, Final

from condotta.formats.limits import DEEPEST, LARGEST_FILE
from condotta.formats.text import decode_text, unfenced
from condotta.kernel.errors import SetupError
from condotta.kernel.names import quoted
from condotta.kernel.values import Json
from condotta.kernel.words import ENGLISH, Phrase, say

TOO_DEEP: Final = say("The set-up is nested more than {most} levels deep.", most=DEEPEST)

HARD_SPACES: Final = "\u00a0\u202f"
"""They come with text pasted from a page, look like spaces, and are not valid TOML."""

_LONGEST_QUOTE: Final = 100
_TEXT_OR_COMMENT: Final = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_DOTTED_KEY: Final = re.compile(rf"(?:\.[\w \t-]*+){{{DEEPEST}}}")


class Unplayable(SetupError):
    """Keeps its reasons as phrases, so that a page can give them in its reader's language."""

    def __init__(self, *reasons: Phrase) -> None:
        super().__init__(*reasons)
        self.reasons = list(reasons)

    def __str__(self) -> str:
        return " ".join(map(ENGLISH.render, self.reasons))


def read_table(data: bytes) -> dict[str, Any]:
    text = _text_of(data)
    if _nests_too_deep(text):
        raise Unplayable(TOO_DEEP)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Unplayable(_syntax_fault(text, str(error))) from None
    except ValueError:
        raise Unplayable(say("The file holds a number with too many digits.")) from None
    if is_too_deep(table):
        raise Unplayable(TOO_DEEP)
    return table


def is_too_deep(table: Json) -> bool:
    level = [table]
    for _ in range(DEEPEST):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list | tuple)
        ]
    return bool(level)


def _text_of(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise Unplayable(say("The file is larger than 10 MB."))
    try:
        return re.sub(f"[{HARD_SPACES}]", " ", unfenced(decode_text(data)))
    except UnicodeError:
        raise Unplayable(say("The file is not text, or is damaged: save it as UTF-8.")) from None


def _nests_too_deep(text: str) -> bool:
    """Asked before the parser, which recurses on brackets and is quadratic in a key's dots."""
    outline, depth = _TEXT_OR_COMMENT.sub("", text), 0
    for bracket in re.findall(r"[\[\]{}]", outline):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            return True
    return _LONG_DOTTED_KEY.search(outline) is not None


def _syntax_fault(text: str, message: str) -> Phrase:
    found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", message, re.DOTALL)
    if found is None:
        reason = say("The file stops short, with a bracket or a quotation mark open ({detail}).")
        return reason.about(detail=quoted(message, _LONGEST_QUOTE))
    line = text.split("\n")[int(found[2]) - 1].strip()
    return say(
        "The file cannot be read at line {line}, column {column} ({detail}): {text}",
        line=found[2],
        column=found[3],
        detail=quoted(found[1], _LONGEST_QUOTE),
        text=quoted(line, _LONGEST_QUOTE),
    )
