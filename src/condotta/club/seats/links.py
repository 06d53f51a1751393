"""No accounts: each role is a link, signed with a key that is kept outside the database."""

import base64
import hmac
from collections.abc import Callable

from condotta.club.models import Role
from condotta.club.runtime import queries
from condotta.club.seats import link_key


def token(role: Role) -> str:
    return f"{role.game_id}.{role.name}.{_sign(*_link_parts(role))}"


def feed_token(role: Role) -> str:
    """Reads the role's calendar, and does nothing else."""
    return f"{role.game_id}.{role.name}.{_sign('calendar', *_link_parts(role))}"


def device_key(role: Role, kind: str, identity: str) -> str:
    return _sign("device", role.game_id, role.name, kind, ascii(identity))


def pin_signature(game_id: str, pin: str) -> str:
    return _sign("pin", game_id, ascii(pin))


def host_token() -> str:
    return _sign("host")


def is_host(candidate: str) -> bool:
    return _same(candidate, host_token())


def role_for(candidate: str) -> Role | None:
    return _bearer(candidate, token)


def reader_of_feed(candidate: str) -> Role | None:
    return _bearer(candidate, feed_token)


def _link_parts(role: Role) -> list[str]:
    renewed = [str(role.renewals)] if role.renewals else []
    return [role.game_id, role.name, str(role.generation), *renewed]


def _bearer(candidate: str, token_of: Callable[[Role], str]) -> Role | None:
    role = role_named_in(candidate)
    return with_game(role) if role and _same(candidate, token_of(role)) else None


def role_named_in(candidate: str) -> Role | None:
    """Its signature is not checked."""
    parts = candidate.split(".")
    if len(parts) != 3 or not (candidate.isascii() and candidate.isprintable()):
        return None
    return queries.first(Role, "game_id = %s AND name = %s", *parts[:2])


def with_game(role: Role) -> Role | None:
    if (game := queries.game_and_head(role.game_id)) is None:
        return None
    role.game = game
    return role


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())


def _sign(*parts: str) -> str:
    digest = hmac.digest(link_key.current(), "\n".join(parts).encode(), "sha256")
    return base64.b32encode(digest[:15]).decode().lower()
