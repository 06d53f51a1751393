"""The digest of what a question means. Stored answers are found by it, so it must never change."""

from functools import cache
from hashlib import blake2b
from typing import Any

from msgspec import NODEFAULT
from msgspec.structs import fields

from condotta.kernel.values import Value, encode


def digest(meaning: object) -> str:
    return blake2b(encode(_without_defaults(meaning)), digest_size=9).hexdigest()


def _without_defaults(value: Any) -> Any:
    """A field at its default is left out, so that adding one changes no id."""
    if isinstance(value, tuple | list):
        return [each if type(each) is str else _without_defaults(each) for each in value]
    if isinstance(value, dict):
        return {key: _without_defaults(each) for key, each in value.items()}
    if not isinstance(value, Value):
        return value
    tag, layout = _layout(type(value))
    return tag | {
        key: _without_defaults(held)
        for name, key, default in layout
        if (held := getattr(value, name)) != default
    }


@cache
def _layout(kind: type[Value]) -> tuple[dict[str, Any], list[tuple[str, str, object]]]:
    """The type's tag; and each field's name, its name in JSON, and the value that is left out."""
    config, layout = kind.__struct_config__, []
    for field in fields(kind):
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        left_out = NODEFAULT if field.name in kind.always_in_ids else default
        layout.append((field.name, field.encode_name, left_out))
    return {config.tag_field: config.tag} if config.tag_field else {}, layout
