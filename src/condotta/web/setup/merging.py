"""Two windows on one step: each saves only what was changed in it.

A page carries a digest of each field as the draft had it, and as the page showed it. The two differ
once the draft has tidied what was typed.
"""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Final, NamedTuple, TypeAlias

import msgspec
from django import forms
from django.http import QueryDict

SEEN: Final = "seen"


class Digests(NamedTuple):
    stored: str
    shown: str


Seen: TypeAlias = dict[str, Digests]


class Merged(NamedTuple):
    data: QueryDict
    """What was posted; but where only another window has changed a field, that one's value."""
    clashes: list[str]
    """Changed in both windows; or changed here, and removed there."""
    behind: set[str]
    """The page does not show these as the draft has them."""


def digest(value: object) -> str:
    return blake2b(msgspec.json.encode(value, order="sorted"), digest_size=6).hexdigest()


def initial_values(field: forms.Field) -> list[str]:
    """As a browser would post them."""
    if isinstance(field, forms.BooleanField):
        return ["on"] if field.initial else []
    values = field.initial if isinstance(field.initial, list | tuple) else [field.initial]
    return sorted(str(each) for each in values if each not in (None, ""))


def posted_values(posted: QueryDict, name: str) -> list[str]:
    return sorted(filter(None, posted.getlist(name)))


def seen_in(posted: QueryDict) -> Seen:
    try:
        return msgspec.json.decode(posted.get(SEEN, "{}"), type=Seen)
    except (ValueError, RecursionError):
        return {}


def merge(posted: QueryDict, fields: Mapping[str, forms.Field], now: Seen) -> Merged:
    seen, merged = seen_in(posted), Merged(posted.copy(), [], set())
    for name in {**seen, **fields} if seen else ():
        if name in seen and name in now and seen[name].stored == now[name].stored:
            continue
        merged.behind.add(name)
        shown = digest(posted_values(posted, name))
        if name not in seen or shown == seen[name].shown:
            if name in fields:
                merged.data.setlist(name, initial_values(fields[name]))
        elif name in now and shown == now[name].shown:
            merged.behind.remove(name)
        else:
            merged.clashes.append(name)
    return merged


def seen_after_saving(posted: QueryDict, behind: set[str], now: Seen) -> Seen:
    """For a page that stays open, and so still shows what it posted."""
    return {
        name: before
        if name in behind or name not in now
        else Digests(now[name].stored, digest(posted_values(posted, name)))
        for name, before in seen_in(posted).items()
    }
