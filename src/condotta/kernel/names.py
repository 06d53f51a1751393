"""What may serve as an id, and as a name or a line of text that people type."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Final, TypeVar
from unicodedata import category

from condotta.kernel.values import ORGANISER
from condotta.kernel.words import Phrase, say

ItemT = TypeVar("ItemT", bound=Hashable)

LONGEST_NAME: Final = 40


def repeated(items: Iterable[ItemT]) -> list[ItemT]:
    return [item for item, count in Counter(items).items() if count > 1]


def fits_a_line(text: str, longest: int = LONGEST_NAME) -> bool:
    """Not `isprintable`, which refuses the no-break spaces that French keyboards type."""
    breaks = ("Cc", "Cs", "Zl", "Zp")
    return len(text) <= longest and all(category(letter) not in breaks for letter in text)


def bad_ids(keys: Iterable[str]) -> Iterator[Phrase]:
    for key in keys:
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", key) or key == ORGANISER:
            yield say("“{key}” cannot be an id: use up to 40 lower-case letters.", key=key)


def bad_names(names: Iterable[str]) -> Iterator[Phrase]:
    for name in names:
        if not (name.strip() and fits_a_line(name)):
            yield say("“{name}” cannot be a name: use 1 to 40 printable characters.", name=name)


def used_twice(*lists: Iterable[str]) -> Iterator[Phrase]:
    for names in lists:
        for name in repeated(names):
            yield say("“{name}” is used twice.", name=name)
