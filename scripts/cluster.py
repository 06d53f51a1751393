"""A throw-away PostgreSQL cluster, on a socket in a temporary folder. Needs only Python itself."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# What it holds is thrown away, so nothing need reach the disk.
SETTINGS = "-c listen_addresses= -c fsync=off -c full_page_writes=off -c max_connections=200"


def programs() -> Path | None:
    """The folder of PostgreSQL's programs, which Debian keeps off `PATH`."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or next(reversed(debian), None)
    return Path(found).resolve().parent if found else None


@contextmanager
def cluster(folder: Path) -> Iterator[str]:
    """Yields the URL of its database."""
    owner = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses root.
    with tempfile.TemporaryDirectory(prefix="condotta-") as home:
        if owner:
            shutil.chown(home, owner)

        def run(program: str, *arguments: str) -> None:
            command = [folder / program, "--pgdata", f"{home}/data", *arguments]
            subprocess.run(command, cwd=home, user=owner, stdout=subprocess.DEVNULL, check=True)

        run("initdb", "--no-sync", "--auth=trust", "--username=club", "--no-locale", "-E", "UTF8")
        run("pg_ctl", "start", "--log", f"{home}/log", "--options", f"-k {home} {SETTINGS}")
        try:
            yield f"postgresql://club@/postgres?host={home}"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")
