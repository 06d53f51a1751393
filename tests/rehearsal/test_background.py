"""The process that plays a rehearsal for a server."""

import os
import subprocess
import sys
import time

import psutil
import pytest

from condotta.formats.setups import find_setup
from condotta.rehearsal import background
from condotta.rehearsal.plan import make_plan
from condotta.rehearsal.spreading import rehearse

STARTER = """
import pathlib, sys
from tests.rehearsal.test_background import background, plan_of
background.start(pathlib.Path(sys.argv[1]), plan_of(10**9))
sys.stdin.read()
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
    with subprocess.Popen([sys.executable, "-c", STARTER, folder], stdin=subprocess.PIPE) as server:
        eventually(lambda: (run := background.read(folder)) and run.played)
        workers = psutil.Process(server.pid).children(recursive=True)
        assert {each.nice() for each in workers} == {min(19, os.nice(0) + background.NICENESS)}
        if end == "cancelled":
            background.cancel(folder)
        else:
            server.kill()
        eventually(lambda: all(map(has_ended, workers)))
    run = background.read(folder)
    assert run is None if end == "cancelled" else (run.running, run.tallies) == (False, None)
