"""The base of everything that is saved, and the names that all rule sets share."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Final, NamedTuple, TypeAlias, dataclass_transform

import msgspec


class Shown(NamedTuple):
    """Annotates a type with how an event's sentence shows it: an id, for one, by its name."""

    words: Callable[[Any, Any], Any]
    """Takes the set-up and the value."""


Seat: TypeAlias = Annotated[str, Shown(lambda setup, seat: setup.seat_names[seat])]
Json: TypeAlias = Any

ORGANISER: Final[Seat] = "organiser"
"""May be asked questions like a seat, but has no side, no score and no secrets."""
SPECTATOR: Final = "spectator"
"""Names whoever only watches, so no seat can have it."""

encode: Final = msgspec.json.Encoder().encode
_decode: Final = msgspec.json.Decoder().decode


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Frozen data. Its field names are the file format, so an unknown one is an error.

    Being frozen it can be part of no cycle, so the garbage collector need not track it.
    """

    always_in_ids: ClassVar[tuple[str, ...]] = ()
    """Fields that count in a question's id even at their defaults, as they did in format 1."""


def plain(value: object) -> Json:
    """The value exactly as a JSON reader would return it: lists, never tuples."""
    return _decode(encode(value))
