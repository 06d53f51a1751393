"""The same seed gives the same figures, however the games are shared out."""

import socket
from itertools import count

import pytest
from distributed import Client, LocalCluster

from condotta.formats.setups import find_setup
from condotta.rehearsal import parallel
from condotta.rehearsal.parallel import rehearse
from condotta.rehearsal.plan import RehearsalError, make_plan


def plan_of(games=12, seed=5):
    return make_plan(find_setup("impetus", 3), games, seed, ["random"], {"years": 1})


@pytest.fixture(scope="module")
def on_one_core():
    return rehearse(plan_of(), jobs=1)


def test_each_set_plays_every_game_and_progress_counts_them_all():
    steps = []
    first, second = rehearse(plan_of(games=21), jobs=1, progress=steps.append)
    assert (first.games, first.total("periods")) == (21, 21 * 9)
    assert (second.games, second.total("periods")) == (21, 21 * 3)
    assert (steps == sorted(steps), len(steps) > 2, steps[-1]) == (True, True, 42)


def test_two_cores_agree_with_one_and_another_seed_does_not(on_one_core):
    assert rehearse(plan_of(), jobs=2) == on_one_core != rehearse(plan_of(seed=6), jobs=1)


def test_a_cluster_of_two_workers_agrees_with_one_core(on_one_core):
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )
    with cluster, Client(cluster, set_as_default=False) as client:
        assert rehearse(plan_of(), scheduler=cluster.scheduler_address) == on_one_core
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(done) == 2
    assert sum(done.values()) >= 12


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(parallel, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(RehearsalError, match=f"The cluster at {address} cannot be used"):
            rehearse(plan_of(), scheduler=address)


def test_a_rehearsal_of_any_size_begins_at_once():
    """Its batches could never all be listed."""
    calls = count()

    def enough(played):
        if next(calls):
            raise InterruptedError(played)

    with pytest.raises(InterruptedError, match="20"):
        rehearse(plan_of(games=10**15), jobs=1, progress=enough)
