"""Words, numbers and ticks as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Final, TypeVar

from condotta.formats.rosters.results import RosterError, excerpt
from condotta.kernel.words import Words, say

KeyT = TypeVar("KeyT")

WHOLE: Final = r"[0-9]{1,9}(?:[.,]00?)?"
"""Never three noughts: `1.000` is one to some, and a thousand to others."""

_UNSEEN: Final = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_CONTROLS: Final = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_WIDE_DIGITS: Final = {0xFF10 + digit: str(digit) for digit in range(10)}
_YES: Final = {"yes", "y", "x", "true", "1", "1 0", "si", "vero", "oui", "vrai"}
_NO: Final = {"no", "n", "false", "0", "0 0", "falso", "non", "faux"}
_BLANKS: Final = ("", "-", "–", "—")


def tidy(text: str) -> str:
    """One line, with single plain spaces, and with each accent joined to its letter."""
    seen = _CONTROLS.sub(" ", _UNSEEN.sub("", text)).translate(_WIDE_DIGITS)
    return unicodedata.normalize("NFC", " ".join(seen.split()))


def bare(text: str) -> str:
    """For comparing: without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", plain))


def vocabulary(spellings: Mapping[KeyT, str]) -> dict[str, KeyT]:
    """What each spelling means, from lists with commas between."""
    return {bare(each): key for key, words in spellings.items() for each in words.split(",")}


def is_blank(text: str) -> bool:
    return text in _BLANKS


def whole(text: str, what: Words, most: int, least: int = 0) -> int:
    if (number := _number(text)) is not None and least <= number <= most:
        return number
    if re.match(r"\d{4}-\d\d-\d\d", text):
        cause = say("{what}: “{text}” has become a date. Format the cell as text, and retype it.")
    else:
        cause = say("{what}: “{text}” is not a whole number from {least} to {most}.")
    raise RosterError(cause.about(what=what, text=excerpt(text), least=least, most=most))


def _number(text: str) -> int | None:
    """Also `3x`, and `3.00E+00` from a cell that was left in scientific format."""
    if found := re.fullmatch(rf"(?:[x×] ?)?\+?({WHOLE})(?: ?[x×])?", text, re.IGNORECASE):
        return int(re.split("[.,]", found[1])[0])
    if re.fullmatch(r"[0-9](?:[.,][0-9]{1,15})?[eE]\+?0?[0-9]", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else None
    return None


def without_times(text: str) -> tuple[str, str]:
    """A count written as `x3` anywhere in the text, and the rest."""
    if found := re.search(rf"(?:^| )([x×] ?{WHOLE}|\([x×] ?{WHOLE}\))(?= |$)", text, re.IGNORECASE):
        return found[1].strip("()"), (text[: found.start()] + text[found.end() :]).strip()
    return "", text


def ticked(text: str, what: Words) -> bool:
    if text in ("*", "(*)", "×", "✓", "✔") or bare(text) in _YES:
        return True
    if is_blank(text) or bare(text) in _NO:
        return False
    raise RosterError(say("{what}: “{text}” is neither yes nor no.", what=what, text=excerpt(text)))


def split(text: str, separator: str) -> list[str]:
    """The parts that are not blank. Between quotation marks, a separator is plain text."""
    parts = re.findall(rf'(?:"[^"]*"|[^{separator}])+', text)
    return [part.strip() for part in parts if part.strip()]


def quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def is_quoted(text: str) -> bool:
    return bool(re.fullmatch(r'"(?:[^"]|"")*"', text))


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if is_quoted(text) else text


def spaced(parts: Iterable[str]) -> str:
    return " ".join(filter(None, parts))
