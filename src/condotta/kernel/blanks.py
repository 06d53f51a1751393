"""Fills a sentence's blanks from an event's fields, each shown as its type says."""

from collections.abc import Mapping
from functools import cache
from string import Formatter
from types import UnionType
from typing import Annotated, Any, Union, cast, get_args, get_origin, get_type_hints

from condotta.kernel.values import Shown
from condotta.kernel.words import Words, listed


@cache
def blanks_in(message: str) -> tuple[str, ...]:
    return tuple(blank for _, blank, _, _ in Formatter().parse(message) if blank)


def shown(event: object, field: str, setup: object) -> Words:
    kind: type = type(event)
    return _words(getattr(event, field), _types(kind).get(field), setup)


@cache
def _types(kind: type) -> Mapping[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _words(value: Any, kind: Any, setup: object) -> Words:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        # An alias of an alias has the marks of both, and the outer one comes last.
        if marks := [mark for mark in parts if isinstance(mark, Shown)]:
            return cast("Words", marks[-1].words(setup, value))
        return _words(value, parts[0], setup)
    if origin in (Union, UnionType):  # `X | None`
        return _words(value, parts[0], setup)
    if origin is tuple:
        return listed(_words(item, parts[0], setup) for item in value)
    return cast("Words", getattr(value, "words", value))  # A record may have words of its own.
