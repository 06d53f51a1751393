"""The folder in which the automatic backups share their pictures."""

import hashlib
from contextlib import suppress
from pathlib import Path

from condotta.club.backups.atomic_files import replacing
from condotta.formats.archives import ArchiveError, shared_pictures


class PictureFolder:
    """Each picture is a file named after its SHA-256."""

    def __init__(self, backups: Path) -> None:
        self.path = backups / "pictures"

    def add(self, picture: bytes) -> str:
        """A copy that is there already, but damaged, is replaced."""
        digest = hashlib.sha256(picture).hexdigest()
        if self.read(digest) is None:
            self.path.mkdir(mode=0o700, exist_ok=True)
            with replacing(self.path / f"{digest}.jpg") as file:
                file.write(picture)
        return digest

    def read(self, digest: str) -> bytes | None:
        with suppress(OSError):
            picture = (self.path / f"{digest}.jpg").read_bytes()
            if hashlib.sha256(picture).hexdigest() == digest:
                return picture
        return None

    def delete_unused(self) -> None:
        """Every backup beside the folder counts, even one that the host has renamed."""
        used: set[str] = set()
        for backup in self.path.parent.glob("*.zip"):
            try:
                with backup.open("rb") as file:
                    used.update(shared_pictures(file))
            except (OSError, ArchiveError):
                return  # It may yet be readable, and need any of them.
        for picture in self.path.glob("*.jpg"):
            if picture.stem not in used:
                picture.unlink(missing_ok=True)
