"""Small things that the steps do to a draft's table."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, fields

from condotta.club.drafts import Table
from condotta.kernel.ruleset import Ruleset
from condotta.kernel.values import Json


def put(table: Table, key: str, value: Json) -> None:
    """What is left blank on a page is left out of the table."""
    if value in (None, "", []):
        table.pop(key, None)
    else:
        table[key] = value


def places_in(table: Table) -> list[Table]:
    """Its cities, or its areas."""
    places: list[Table] = table.get("cities") or table.get("areas", [])
    return places


def filled(**values: Json) -> Table:
    return {key: value for key, value in values.items() if value}


def default_options(ruleset: Ruleset[Any, Any]) -> Mapping[str, Any]:
    return asdict(next(f.default for f in fields(ruleset.setup_type) if f.name == "options"))
