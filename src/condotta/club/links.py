"""No accounts: each role is a link, signed with a key that is kept outside the database."""

import base64
import hmac
from collections.abc import Callable

from condotta.club import keys, queries
from condotta.club.models import Role


def token(role: Role) -> str:
    return f"{role.game_id}.{role.name}.{_sign(role.game_id, role.name, str(role.generation))}"


def feed_token(role: Role) -> str:
    """Reads the role's calendar, and does nothing else."""
    signature = _sign("calendar", role.game_id, role.name, str(role.generation))
    return f"{role.game_id}.{role.name}.{signature}"


def host_token() -> str:
    return _sign("host")


def is_host(candidate: str) -> bool:
    return _same(candidate, host_token())


def role_for(candidate: str) -> Role | None:
    return _bearer(candidate, token)


def reader_of_feed(candidate: str) -> Role | None:
    return _bearer(candidate, feed_token)


def _bearer(candidate: str, token_of: Callable[[Role], str]) -> Role | None:
    parts = candidate.split(".")
    if len(parts) != 3 or not (candidate.isascii() and candidate.isprintable()):
        return None
    found = queries.select(Role, "game_id = %s AND name = %s", *parts[:2])
    if not (found and _same(candidate, token_of(found[0]))):
        return None
    if (game := queries.game_and_head(found[0].game_id)) is None:
        return None
    found[0].game = game
    return found[0]


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())


def _sign(*parts: str) -> str:
    digest = hmac.digest(keys.current(), "\n".join(parts).encode(), "sha256")
    return base64.b32encode(digest[:15]).decode().lower()
