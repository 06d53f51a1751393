"""Small things that the steps do to a draft's table."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, fields

from condotta.kernel.ruleset import Ruleset


def default_options(ruleset: Ruleset[Any, Any]) -> Mapping[str, Any]:
    return asdict(next(f.default for f in fields(ruleset.setup_type) if f.name == "options"))
