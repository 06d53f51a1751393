"""Runs a rehearsal in its own process, which writes its progress and results to one folder.

So any process can follow it, and can cancel it by removing the folder. Its standard input is a
pipe from the process that started it: when that closes, for whatever reason, it stops.
"""

import _thread
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Final, NamedTuple

import msgspec

from condotta.kernel.values import encode
from condotta.rehearsal.parallel import rehearse
from condotta.rehearsal.plan import Plan
from condotta.rehearsal.tally import RehearsalTally

PLAN: Final = "plan.json"
TALLIES: Final = "tallies.json"
PLAYED: Final = "played"
"""Its size in bytes is the number of games played: a size is never read half written."""
HEARTBEAT: Final = "pulse"
"""Touched while the work goes on. A power cut leaves it behind, but old."""

BEAT_SECONDS: Final = 0.3
STALE_SECONDS: Final = 20
NICENESS: Final = 10


class RehearsalRun(NamedTuple):
    """A rehearsal when it was read. With no tallies and not running, it did not finish."""

    plan: Plan
    played: int
    running: bool
    tallies: list[RehearsalTally] | None


def start(folder: Path, plan: Plan) -> None:
    folder.mkdir(parents=True)
    (folder / PLAYED).touch()
    (folder / HEARTBEAT).touch()
    (folder / PLAN).write_bytes(encode(plan))
    worker = subprocess.Popen(
        # -P keeps the current folder off the import path.
        [sys.executable, "-P", "-m", __name__, str(folder)],
        stdin=subprocess.PIPE,
        start_new_session=True,  # Ctrl-C is for the server, which then closes the pipe.
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    Thread(target=_keep_heartbeat, args=(worker, folder), name="rehearsal", daemon=True).start()


def cancel(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def read(folder: Path) -> RehearsalRun | None:
    """`None` if it has been cancelled, or was left by a release that wrote other files."""
    try:
        plan = msgspec.json.decode((folder / PLAN).read_bytes(), type=Plan)
        # The heartbeat is read first, since it stops only after the tallies are written.
        running, played = _has_heartbeat(folder), (folder / PLAYED).stat().st_size
        if not (folder / TALLIES).exists():
            return RehearsalRun(plan, played, running, None)
        tallies = msgspec.json.decode((folder / TALLIES).read_bytes(), type=list[RehearsalTally])
    except (OSError, msgspec.DecodeError):
        return None
    return RehearsalRun(plan, played, False, tallies)


def _has_heartbeat(folder: Path) -> bool:
    with suppress(FileNotFoundError):
        return time.time() - (folder / HEARTBEAT).stat().st_mtime < STALE_SECONDS
    return False


def _keep_heartbeat(worker: "subprocess.Popen[bytes]", folder: Path) -> None:
    """Runs in the parent process, where the worker's low priority cannot delay it."""
    with worker, suppress(OSError):
        while worker.poll() is None:
            os.utime(folder / HEARTBEAT)
            time.sleep(BEAT_SECONDS)
        (folder / HEARTBEAT).unlink()


def _work(folder: Path) -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    # By an exception, so that joblib ends its own workers on the way out.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit())
    Thread(target=_stop_when_abandoned, daemon=True).start()
    try:
        plan = msgspec.json.decode((folder / PLAN).read_bytes(), type=Plan)
        tallies = rehearse(plan, progress=partial(_record, folder))
        (unfinished := folder / f"{TALLIES}.part").write_bytes(encode(tallies))
        unfinished.replace(folder / TALLIES)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        (folder / HEARTBEAT).unlink(missing_ok=True)


def _record(folder: Path, played: int) -> None:
    """A cancelled run is stopped once, by its signal: a second stop would break off the first."""
    with suppress(FileNotFoundError):
        os.truncate(folder / PLAYED, played)


def _stop_when_abandoned() -> None:
    os.read(sys.stdin.fileno(), 1)
    _thread.interrupt_main(signal.SIGTERM)


if __name__ == "__main__":
    with suppress(FileNotFoundError):  # Cancelled.
        _work(Path(sys.argv[1]))
