"""Makes `.venv` and keeps it in step with the checkout. Needs nothing but Python itself."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")


def install(extra: str = "") -> None:
    """Installs only when something that it depends on has changed, so a start needs no network."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before any requirement is checked
        sys.exit("Condotta needs Python 3.11 or newer.")
    stamp, wanted = VENV / f"installed{extra}", _fingerprint()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Condotta into .venv ...", flush=True)
    if not PYTHON.exists() or not list(BIN.glob("pip*")):
        _create()
    target = f".[{extra}]" if extra else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if extra:  # Most of what the tools bring is never imported, and compiling it all is slow.
        pip.append("--no-compile")
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", target], cwd=ROOT):
        sys.exit("The installation failed: pip's reasons are above.")
    stamp.write_text(wanted)


def _create() -> None:
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{VENV} could not be made ({error}). On Debian, install python3-venv.")


def _fingerprint() -> str:
    """Translations are part of it, since installing is what compiles them."""
    catalogues = sorted((ROOT / "src").rglob("*.po"))
    files = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *catalogues]
    return hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, files)])).hexdigest()
