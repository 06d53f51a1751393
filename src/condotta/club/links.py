"""No accounts: each role is a link, signed with a key that is kept outside the database."""

import base64
import hmac
import os
import secrets
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Final

from django.conf import settings

from condotta.club.models import Role

KEY_BYTES: Final = 32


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
    roles = Role.objects.select_related("game__head")
    role = roles.filter(game_id=parts[0], name=parts[1]).first()
    return role if role is not None and _same(candidate, token_of(role)) else None


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())


def _sign(*parts: str) -> str:
    digest = hmac.digest(_key(settings.DATA_DIR), "\n".join(parts).encode(), "sha256")
    return base64.b32encode(digest[:15]).decode().lower()


@cache
def _key(folder: Path) -> bytes:
    path = folder / "links.key"
    if not path.exists():
        _create(path)
    if len(key := path.read_bytes().strip()) < 2 * KEY_BYTES:
        raise OSError(f"{path.name} is damaged. Restore it, or delete it and reissue every link")
    return key


def _create(path: Path) -> None:
    """Written whole and for the owner's eyes only, before it takes its name."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_hex(KEY_BYTES))
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def ensure_key() -> None:
    _key(settings.DATA_DIR)
