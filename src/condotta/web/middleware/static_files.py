"""Static files, which are served straight from their packages, with nothing collected."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from django.contrib.staticfiles import finders


def static_file(name: str) -> Path:
    if (path := finders.find(name)) is None:
        raise FileNotFoundError(f"No static file is named {name}.")
    return Path(path)


def digest_of(folders: Iterable[Path]) -> str:
    """One for all the files, so that their relative imports and `url()`s need no rewriting."""
    digest = hashlib.blake2b(digest_size=6)
    for folder in folders:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            digest.update(bytes(file.relative_to(folder)) + file.read_bytes())
    return digest.hexdigest()
