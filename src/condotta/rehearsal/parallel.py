"""Shares a rehearsal's games out, over this machine's cores or over a Dask cluster."""

import signal
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import lru_cache
from multiprocessing.util import Finalize
from typing import Final

import msgspec

from condotta.formats.setups.tables import LoadedSetup
from condotta.kernel.names import quoted
from condotta.kernel.values import encode
from condotta.kernel.words import say
from condotta.rehearsal.plan import Plan, RehearsalError
from condotta.rehearsal.playing import play_game
from condotta.rehearsal.tally import RehearsalTally

LARGEST_BATCH: Final = 10
BATCHES_EACH: Final = 20
"""For each worker, if there are games enough: so all finish together, and progress is smooth."""
CONNECT_SECONDS: Final = 10


def rehearse(
    plan: Plan,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda played: None,
) -> list[RehearsalTally]:
    """A tally for each set of options. It takes every core, or as many as `jobs`."""
    import joblib

    tallies, packed = [RehearsalTally() for _ in range(plan.all_games // plan.games)], encode(plan)
    machines = nullcontext(joblib.cpu_count()) if scheduler is None else _on_cluster(scheduler)
    with machines as cores, _stopping_quietly():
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
        with _ignoring_ctrl_c():
            results = spread(batches)
        with closing(results):
            for which, tally in results:
                tallies[which].merge(tally)
                progress(sum(each.games for each in tallies))
    return tallies


def play_batch(packed: bytes, which: int, numbers: range) -> tuple[int, RehearsalTally]:
    (plan, setups), tally = _unpacked(packed), RehearsalTally()
    for number in numbers:
        tally.record(play_game(plan, setups[which], number))
    return which, tally


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> tuple[Plan, list[LoadedSetup]]:
    """Once for each worker: a set-up keeps all that it has worked out about its map."""
    plan = msgspec.json.decode(packed, type=Plan)
    return plan, plan.setups()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Workers that start meanwhile go on ignoring it, and leave it to this process to stop them."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def _stopping_quietly() -> Iterator[None]:
    """When it is stopped, joblib warns of the batches that it drops, and may then look one up."""
    usual = threading.excepthook

    def report(error: threading.ExceptHookArgs) -> None:
        thread = error.thread.name if error.thread else ""
        if (thread, error.exc_type) != ("ExecutorManagerThread", KeyError):
            usual(error)

    threading.excepthook = report
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*tasks .* (cancelled|not used)", module="joblib")
            yield
    except BaseException:
        # At exit: after the queues are closed (priority 10), before the semaphores are freed (0).
        Finalize(None, _wait_for_queues, exitpriority=5)
        raise
    finally:
        threading.excepthook = usual


def _wait_for_queues() -> None:
    """A queue's thread that is cut off while it frees a semaphore leaves a warning of a leak."""
    for thread in threading.enumerate():
        if thread.name == "QueueFeederThread":
            thread.join(timeout=2)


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
