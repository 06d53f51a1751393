"""A set-up as a plain table in a file's shape, which need not be complete."""

from typing import Any, TypeAlias

from condotta.kernel.values import Json

Table: TypeAlias = dict[str, Any]


def put(table: Table, key: str, value: Json) -> None:
    """What is left blank is left out of the table."""
    if value in (None, "", []):
        table.pop(key, None)
    else:
        table[key] = value


def filled(**values: Json) -> Table:
    return {key: value for key, value in values.items() if value}
