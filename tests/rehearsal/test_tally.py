"""Intervals against worked examples, and sums that no order of adding can change."""

from random import Random

import pytest

from condotta.rehearsal.tally import RehearsalTally, share


def tally_of(*weeks):
    tally = RehearsalTally()
    for each in weeks:
        tally.record({("weeks", ""): each} if each else {})
    return tally


@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)],
)
def test_a_share_has_wilsons_interval(successes, trials, low, high):
    assert share(successes, trials) == pytest.approx((successes / trials, low, high), abs=1e-4)


def test_a_mean_counts_the_games_in_which_nothing_happened():
    # The sample variance of 0, 10, 10 and 20 is 200/3.
    margin = 1.95996 * (200 / 3 / 4) ** 0.5
    expected = pytest.approx((10, 10 - margin, 10 + margin), abs=1e-4)
    assert tally_of(0, 10, 10, 20).mean("weeks") == expected


def test_one_game_does_not_pass_for_a_certainty():
    assert tally_of(12).mean("weeks") == (12, 0, 24)


def test_intervals_hold_the_true_share_about_19_times_in_20():
    rng = Random(1)
    intervals = [share(sum(rng.random() < 0.25 for _ in range(100)), 100) for _ in range(1000)]
    assert 925 <= sum(each.low <= 0.25 <= each.high for each in intervals) <= 975


def test_merging_in_any_order_is_the_same_as_recording():
    merged = tally_of(7)
    merged.merge(tally_of(0, 3))
    merged.merge(RehearsalTally())
    assert merged == tally_of(3, 0, 7)
