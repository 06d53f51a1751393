"""The key that signs the links. It is kept outside the database, in the data folder."""

import secrets
from functools import cache
from pathlib import Path
from typing import Final

from django.conf import settings

from condotta.club.backups.atomic_files import replacing

FILE: Final = "links.key"
KEY_BYTES: Final = 32


def current() -> bytes:
    """Made on first use."""
    return _key_in(settings.DATA_DIR)


def is_valid(key: bytes) -> bool:
    return len(key.strip()) >= 2 * KEY_BYTES


def replace(key: bytes) -> None:
    with replacing(settings.DATA_DIR / FILE) as file:
        file.write(key)
    reload()


def reload() -> None:
    _key_in.cache_clear()


@cache
def _key_in(folder: Path) -> bytes:
    if not (folder / FILE).exists():
        replace(secrets.token_hex(KEY_BYTES).encode())
    if not is_valid(key := (folder / FILE).read_bytes()):
        raise OSError(f"{FILE} is damaged. Restore it, or delete it and reissue every link")
    return key.strip()
