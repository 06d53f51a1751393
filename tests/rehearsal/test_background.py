"""The process that plays a rehearsal for a server."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import joblib
import psutil
import pytest

from condotta.formats.setups import find_setup
from condotta.rehearsal import background
from condotta.rehearsal.parallel import rehearse
from condotta.rehearsal.plan import make_plan
from tests.support.serving import CONDOTTA

STARTER = """
import pathlib, sys
from tests.rehearsal.test_background import background, plan_of
background.start(pathlib.Path(sys.argv[1]), plan_of(10**9))
sys.stdin.read()
"""
# The pauses widen two moments: joblib has queued a batch and not yet sent it, and its feeder thread
# has removed a semaphore and not yet said so.
CANCELLER = """
import sys, threading, time
from joblib.externals.loky.backend import synchronize
from joblib.externals.loky.process_executor import _ExecutorManagerThread as Manager
from tests.rehearsal.test_background import plan_of, rehearse
handle = Manager.process_result_item
Manager.process_result_item = lambda *given: (handle(*given), time.sleep(0.3))
unlink = synchronize.sem_unlink
pause = lambda: time.sleep(0.5 * (threading.current_thread().name == "QueueFeederThread"))
synchronize.sem_unlink = lambda name: (unlink(name), pause())
rehearse(plan_of(10**9), jobs=2, progress=lambda played: sys.exit())
"""


def plan_of(games):
    return make_plan(find_setup("impetus"), games, bots=["passive"])


def eventually(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_leaves_the_figures_that_the_command_would_give(tmp_path):
    background.start(folder := tmp_path / "run", plan := plan_of(1))
    assert background.read(folder) == (plan, 0, True, None)
    eventually(lambda: not background.read(folder).running)
    assert background.read(folder) == (plan, 1, False, rehearse(plan, jobs=1))


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Priorities are read as POSIX has them.")
@pytest.mark.parametrize("end", ["cancelled", "starter killed"])
def test_it_works_at_low_priority_and_leaves_no_process_behind(tmp_path, end):
    folder = tmp_path / "run"
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", STARTER, folder], **pipes) as server:
        eventually(lambda: (run := background.read(folder)) and run.played)
        workers = psutil.Process(server.pid).children(recursive=True)
        assert {each.nice() for each in workers} == {min(19, os.nice(0) + background.NICENESS)}
        if end == "cancelled":
            background.cancel(folder)
        else:
            server.kill()
        eventually(lambda: all(map(has_ended, workers)))
        assert server.communicate()[1] == b""
    run = background.read(folder)
    assert run is None if end == "cancelled" else (run.running, run.tallies) == (False, None)


def test_stopping_while_a_batch_is_being_handed_out_prints_nothing():
    ended = subprocess.run([sys.executable, "-c", CANCELLER], capture_output=True, check=True)
    assert ended.stderr == b"", ended.stderr.decode()


@pytest.mark.skipif(
    not hasattr(os, "killpg") or joblib.cpu_count() < 2, reason="Needs POSIX, and two cores."
)
def test_ctrl_c_while_the_workers_start_prints_nothing():
    command = [*CONDOTTA, "rehearse", "impetus", "--games", "1000000", "--jobs", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        process = psutil.Process(running.pid)
        eventually(lambda: any("LokyProcess-2" in each.cmdline() for each in process.children()))
        while running.poll() is None:
            time.sleep(0.1)
            os.killpg(running.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                running.wait(10)
        assert (running.returncode, running.stderr.read()) == (130, b"")
