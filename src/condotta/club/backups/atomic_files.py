"""Writing a file so that it is either whole or not there."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from filelock import FileLock


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A private file, which is given its name only once it is complete and on disk."""
    with unfinished_in(path.parent) as draft:
        with draft.open("r+b") as file:
            yield file
            file.flush()
            _sync(file.fileno())
        draft.replace(path)
    with suppress(OSError):  # Windows, and some network disks, cannot sync a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


@contextmanager
def unfinished_in(folder: Path) -> Iterator[Path]:
    """An empty, private file. It is locked while in use, so that cleaning up spares it."""
    folder.stat()  # The lock would create a missing folder.
    path = folder / f".unfinished-{secrets.token_hex(4)}"
    with _locked_then_deleted(path):
        path.touch(0o600, exist_ok=False)
        yield path


def clear_unfinished(folder: Path) -> None:
    """Deletes what killed processes left there."""
    for path in list(folder.glob(f".unfinished-{'[a-z0-9_]' * 8}")):
        with suppress(OSError), _locked_then_deleted(path, timeout=0):
            pass


@contextmanager
def _locked_then_deleted(path: Path, timeout: float = -1) -> Iterator[None]:
    lock = FileLock(f"{path}.lock", timeout)
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
        for suffix in ("", "-wal", "-shm", ".lock"):  # It may be a copy of the database.
            with suppress(OSError):
                Path(f"{path}{suffix}").unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Network disks do not offer it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
