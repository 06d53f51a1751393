"""Rehearsals of four-player, three-year Impetus campaigns, played by `steady`.

Each is the whole command, from its start to its exit, in wall-clock time: so it needs a quiet
machine with at least two cores. Memory is the peak of the command and its workers together.
"""

import argparse
import subprocess
import sys
from contextlib import suppress
from time import perf_counter
from typing import NamedTuple

import psutil

LEAST_SPEED_UP = 1.7
SECONDS_FOR_A_THOUSAND = 30
MOST_GROWTH = 1.05
"""Allocators alone make a few per cent of difference."""


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    figures: bytes


def rehearsal(games: int, jobs: int) -> Measured:
    command = [sys.executable, "-m", "condotta", "rehearse", "impetus", "--players", "4", "--json"]
    command += ["--bots", "steady", "--games", str(games), "--jobs", str(jobs)]
    start, peak = perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
                process.wait(0.25)
        figures = process.stdout.read()
    measured = Measured(perf_counter() - start, peak / 1e6, figures)
    if not figures:
        sys.exit("The rehearsal failed.")
    print(f"{games:7,} games, --jobs {jobs}: {measured.seconds:6.1f} s, {peak / 1e6:4.0f} MB")
    return measured


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    few, two, one = rehearsal(games // 10, 2), rehearsal(games, 2), rehearsal(games, 1)
    speed_up, growth = one.seconds / two.seconds, two.megabytes / few.megabytes
    thousand = two.seconds * 1000 / games
    print()
    for met, target in [
        (one.figures == two.figures, "the same figures on one core and on two"),
        (speed_up >= LEAST_SPEED_UP, f"2 cores: {speed_up:.2f} × one (target {LEAST_SPEED_UP})"),
        (
            thousand <= SECONDS_FOR_A_THOUSAND,
            f"1,000 campaigns on 2 cores: {thousand:.1f} s (target {SECONDS_FOR_A_THOUSAND})",
        ),
        (growth <= MOST_GROWTH, f"memory with ten times the games: {growth:.2f} × (target flat)"),
    ]:
        print(f"{'met' if met else 'MISSED':8}{target}")


if __name__ == "__main__":
    main()
