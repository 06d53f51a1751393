"""What a game began with, written into its dice's secret so that the fingerprint covers it."""

import re
import secrets
from typing import Any, NamedTuple, Self

from condotta.kernel.engine.position import Position


class StartTerms(NamedTuple):
    real_dice: bool
    revision: int
    """Of the rule set."""
    names_occasions: bool = True

    @classmethod
    def of(cls, position: Position[Any, Any]) -> Self:
        return cls(position.real_dice, position.revision, position.names_occasions)


def secret_with(terms: StartTerms) -> str:
    return f"{secrets.token_hex(32)}-{'real' if terms.real_dice else 'server'}-{terms.revision}"


def terms_in(secret: str) -> StartTerms | None:
    """The secrets of seeded games, and of those begun in format 1, hold none."""
    found = re.fullmatch(r"[0-9a-f]{64}-(real|server)-([0-9]{1,8})", secret)
    return StartTerms(found[1] == "real", int(found[2])) if found else None
