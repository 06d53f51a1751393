"""The twin test must be able to fail."""

from random import Random

import pytest

from tests.conformance.leaky import auction
from tests.conformance.twins import check_twins, twins_from

BID, BRIBE = 0, 1


def parted(leak, at):
    game = auction(leak)
    return twins_from(game, game.questions("ann")[at], 1, Random(5))


@pytest.mark.parametrize("at", [BID, BRIBE], ids=["secret answer", "secret act"])
def test_a_game_that_keeps_its_secrets_is_followed_until_they_are_revealed(at):
    twins = parted("nowhere", at)
    assert twins.outsiders == ["bob", "cat", "organiser", None]
    # Two more bids and a nod come before the answer that opens the bids.
    assert check_twins(twins, Random(1), moves=20) >= 3


@pytest.mark.parametrize(
    ("leak", "part"),
    [
        ("view", "view"),
        ("event", "events"),
        ("id", "questions"),
        ("prompt", "questions"),
        ("label", "questions"),
        ("advice", "questions"),
        ("obstacle", "questions"),
        ("waiting", "waiting_for"),
        ("score", "scores"),
    ],
)
def test_a_secret_answer_that_leaks_is_caught(leak, part):
    with pytest.raises(AssertionError, match=f"A secret shows in the {part} of bob"):
        check_twins(parted(leak, BID), Random(1), moves=0)


@pytest.mark.parametrize("leak", ["view", "id", "event"])
def test_a_secret_act_that_leaks_is_caught(leak):
    with pytest.raises(AssertionError, match="A secret shows"):
        check_twins(parted(leak, BRIBE), Random(1), moves=20)


def test_a_leak_that_opens_only_some_moves_later_is_caught():
    assert check_twins(parted("later", BID), Random(1), moves=0) == 0
    with pytest.raises(AssertionError, match="A secret shows in the view"):
        check_twins(parted("later", BID), Random(1), moves=20)


def test_an_open_answer_makes_no_twins():
    game = auction("nowhere")
    for seat in game.seats:
        game.answer(game.questions(seat)[0], 1)
    (nod,) = game.questions()
    assert twins_from(game, nod, 1, Random(1)) is None
