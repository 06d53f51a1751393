"""Normalises the spelling of a hand-written table, wherever its type leaves no doubt."""

import re
from collections.abc import Iterable

from msgspec import inspect as kinds

from condotta.formats.setups.type_checks import bare, inside
from condotta.kernel.values import Json


def as_intended(value: Json, shape: kinds.Type) -> Json:
    """`3.0` and `"3"` become 3, and keys and choices take their own case. Faults stay as found."""
    match bare(shape), value:
        case kinds.StructType(fields=fields), dict():
            return _table(value, [field.encode_name for field in fields], shape)
        case kinds.DictType(key_type=keys), dict():
            choices = bare(keys)
            known = choices.values if isinstance(choices, kinds.LiteralType) else ()
            return _table(value, map(str, known), shape)
        case kinds.CollectionType() | kinds.TupleType(), list():
            return [as_intended(item, inside(shape, at)) for at, item in enumerate(value)]
        case kinds.LiteralType(values=choices_of), str():
            return spelt(value, map(str, choices_of))
        case kinds.IntType(), float() if value.is_integer():
            return int(value)
        case kinds.IntType(), str() if re.fullmatch(r"\s*-?[0-9]{1,9}(\.0)?\s*", value):
            return int(float(value))
        case kinds.BoolType(), str():
            return {"true": True, "false": False}.get(value.strip().lower(), value)
    return value


def spelt(word: str, choices: Iterable[str]) -> str:
    folded = word.strip().casefold()
    return next((choice for choice in choices if choice.casefold() == folded), word)


def with_keys(table: dict[str, Json], known: Iterable[str]) -> dict[str, Json]:
    """A key that is there in two spellings keeps one of them, to be refused and not lost."""
    names, respelt = list(known), dict[str, Json]()
    for key, value in table.items():
        name = key if key in names else spelt(key, names)
        respelt[key if name in table or name in respelt else name] = value
    return respelt


def _table(table: dict[str, Json], known: Iterable[str], shape: kinds.Type) -> dict[str, Json]:
    return {
        key: as_intended(item, inside(shape, key)) for key, item in with_keys(table, known).items()
    }
