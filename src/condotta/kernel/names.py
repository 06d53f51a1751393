"""What may serve as an id, and as a name or a line of text that people type."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Final, TypeVar
from unicodedata import category, normalize

from condotta.kernel.values import ORGANISER, SPECTATOR
from condotta.kernel.words import Listed, Phrase, Words, listed, say, say_counted

ItemT = TypeVar("ItemT", bound=Hashable)

LONGEST_NAME: Final = 40
MOST_NAMED: Final = 8

_BREAKS: Final = ("Cc", "Cs", "Zl", "Zp")
_REVERSERS: Final = "\u202b\u202e\u2067\u2068"
"""They turn round the text that follows, even beyond the name that holds them."""
_INKLESS: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
"""Fillers and variation selectors, which are invisible without being format characters."""
_JOINABLE: Final = "[\u0600-\u0dff\u2190-\u2bff\U0001f000-\U0001faff]"
"""Arabic and Indic letters, and emoji: between these, a joiner changes what is drawn."""
_PIECES: Final = re.compile(
    f"\U0001f3f4[\U000e0020-\U000e007f]+|{_JOINABLE}[\u200c\u200d](?={_JOINABLE})|.", re.DOTALL
)
"""A regional flag, a character with its joiner, or any one character."""


def repeated(items: Iterable[ItemT]) -> list[ItemT]:
    return [item for item, count in Counter(items).items() if count > 1]


def _breaks_a_line(letter: str) -> bool:
    return category(letter) in _BREAKS or letter in _REVERSERS


def fits_a_line(text: str, longest: int = LONGEST_NAME) -> bool:
    """Not `isprintable`, which refuses the no-break spaces that French keyboards type."""
    return len(text) <= longest and not any(map(_breaks_a_line, text))


def normalised(name: str) -> str:
    """Equal for names that a reader would take for one, and blank for one that shows nothing."""
    if not name.isascii():
        pieces = _PIECES.findall(_INKLESS.sub("", name))
        name = normalize("NFKC", "".join(each for each in pieces if category(each[0]) != "Cf"))
        if all(category(letter)[0] in "MZ" for letter in name):  # Accents with no letter.
            return ""
    return normalize("NFC", " ".join(name.casefold().split()))


def quoted(text: str, longest: int = 60) -> str:
    """Text that has not been checked, made short and harmless enough to repeat in a message."""
    shown = "".join("\ufffd" if _breaks_a_line(each) else each for each in text[:longest])
    return shown if len(text) <= longest else f"{shown}…"


def first_few(names: Sequence[str]) -> Listed:
    """Lists only the first few, so that a message about a whole map stays readable."""
    shown: list[Words] = [quoted(name) for name in names[:MOST_NAMED]]
    if (more := len(names) - MOST_NAMED) > 0:
        shown.append(say_counted("{count} other", "{count} others", more))
    return listed(shown)


def bad_ids(keys: Iterable[str]) -> Iterator[Phrase]:
    for key in keys:
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", key) or key in (ORGANISER, SPECTATOR):
            yield say(
                "“{key}” cannot be an id: use a lower-case letter, then up to 39 more, digits, "
                "“-” or “_”. “organiser” and “spectator” are taken.",
                key=quoted(key),
            )


def bad_names(names: Iterable[str]) -> Iterator[Phrase]:
    for name in names:
        if not (fits_a_line(name) and normalised(name)):
            reason = say("“{name}” cannot be a name: use 1 to 40 printable characters.")
            yield reason.about(name=quoted(name))


def used_twice(*lists: Iterable[str]) -> Iterator[Phrase]:
    """For ids and keys. Names that people read go to `namesakes`."""
    for names in lists:
        for name in repeated(names):
            yield say("“{name}” is used twice.", name=quoted(name))


def namesakes(*lists: Iterable[str]) -> Iterator[Phrase]:
    """Each finding is about the later of two names."""
    for names in map(list, lists):
        yield from used_twice(names)
        first: dict[str, str] = {}
        for name in dict.fromkeys(names):
            if (other := first.setdefault(normalised(name), name)) != name:
                reason = say("“{name}” cannot be told from “{other}”. Give each a name of its own.")
                yield reason.about(name=quoted(name), other=quoted(other))


def bad_new_name(name: str, taken: Iterable[str]) -> Phrase | None:
    """Those already taken are not judged: a stored game may hold some that are now refused."""
    read = normalised(name)
    same = [other for other in taken if normalised(other) == read]
    return next(bad_names([name]), None) or next(namesakes([*same[:1], name]), None)
