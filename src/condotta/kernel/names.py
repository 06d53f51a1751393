"""What may serve as an id, and as a name or a line of text that people type."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Final, TypeVar
from unicodedata import category

from condotta.kernel.values import ORGANISER, SPECTATOR
from condotta.kernel.words import Listed, Phrase, Words, listed, say, say_counted

ItemT = TypeVar("ItemT", bound=Hashable)

LONGEST_NAME: Final = 40
MOST_NAMED: Final = 8

_BREAKS: Final = ("Cc", "Cs", "Zl", "Zp")


def repeated(items: Iterable[ItemT]) -> list[ItemT]:
    return [item for item, count in Counter(items).items() if count > 1]


def fits_a_line(text: str, longest: int = LONGEST_NAME) -> bool:
    """Not `isprintable`, which refuses the no-break spaces that French keyboards type."""
    return len(text) <= longest and all(category(letter) not in _BREAKS for letter in text)


def quoted(text: str, longest: int = 60) -> str:
    """Text that has not been checked, made short and harmless enough to repeat in a message."""
    shown = "".join("\ufffd" if category(each) in _BREAKS else each for each in text[:longest])
    return shown if len(text) <= longest else f"{shown}…"


def a_few(names: Sequence[str]) -> Listed:
    """The first of them, so that a message about a whole map stays readable."""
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
        if not (name.strip() and fits_a_line(name)):
            reason = say("“{name}” cannot be a name: use 1 to 40 printable characters.")
            yield reason.about(name=quoted(name))


def used_twice(*lists: Iterable[str]) -> Iterator[Phrase]:
    for names in lists:
        for name in repeated(names):
            yield say("“{name}” is used twice.", name=quoted(name))
