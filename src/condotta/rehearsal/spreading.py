"""Shares a rehearsal's games out, over this machine's cores or over a Dask cluster."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Final

import msgspec

from condotta.formats.setups import Chosen
from condotta.kernel.names import quoted
from condotta.kernel.values import encode
from condotta.kernel.words import say
from condotta.rehearsal.plan import Plan, RehearsalError
from condotta.rehearsal.playing import play_game
from condotta.rehearsal.tally import Tally

LARGEST_BATCH: Final = 10
BATCHES_EACH: Final = 20
"""For each worker, if there are games enough: so all finish together, and progress is smooth."""
CONNECT_SECONDS: Final = 10


def rehearse(
    plan: Plan,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda played: None,
) -> list[Tally]:
    """A tally for each set of options. It takes every core, or as many as `jobs`."""
    import joblib

    tallies, packed = [Tally() for _ in range(plan.all_games // plan.games)], encode(plan)
    machines = nullcontext(joblib.cpu_count()) if scheduler is None else _on_cluster(scheduler)
    with machines as cores:
        workers = min(jobs or cores, cores, plan.all_games)
        size = min(LARGEST_BATCH, 1 + plan.all_games // (workers * BATCHES_EACH))
        batches = (
            joblib.delayed(play_batch)(packed, which, range(first, min(first + size, plan.games)))
            for first in range(0, plan.games, size)
            for which in range(len(tallies))
        )
        # Given one job, joblib would play here, and not on the cluster.
        n_jobs = workers if scheduler is None else max(2, workers)
        spread = joblib.Parallel(n_jobs, batch_size=1, return_as="generator_unordered")
        for which, tally in spread(batches):
            tallies[which].merge(tally)
            progress(sum(each.games for each in tallies))
    return tallies


def play_batch(packed: bytes, which: int, numbers: range) -> tuple[int, Tally]:
    (plan, setups), tally = _unpacked(packed), Tally()
    for number in numbers:
        tally.record(play_game(plan, setups[which], number))
    return which, tally


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> tuple[Plan, list[Chosen]]:
    """Once for each worker: a set-up keeps all that it has worked out about its map."""
    plan = msgspec.json.decode(packed, type=Plan)
    return plan, plan.setups()


@contextmanager
def _on_cluster(address: str) -> Iterator[int]:
    """Gives the number of its cores."""
    import joblib

    try:
        from distributed import Client
    except ImportError:
        raise RehearsalError(say("A cluster needs Dask: install condotta[cluster].")) from None
    reason = say("The cluster at {address} cannot be used ({detail}).", address=quoted(address))
    try:
        client = Client(address, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
        with client, joblib.parallel_config(backend="dask"):
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            yield joblib.effective_n_jobs(-1)
    except RehearsalError:
        raise
    except Exception as error:  # Dask passes on whatever any of its machines raised.
        raise RehearsalError(reason.about(detail=quoted(str(error) or repr(error), 300))) from error
