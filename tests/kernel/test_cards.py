"""Hidden hands, partners and interrupts."""

from dataclasses import replace
from random import Random

import pytest

from condotta.kernel.engine import saves
from condotta.kernel.values import ORGANISER
from tests.conformance.checks import check_game
from tests.conformance.play import by_hand, play
from tests.kernel.driving import answer, running, trail
from tests.kernel.toy import Counter, Deal, Deck, new_toy


def hands(game):
    return game.position.state.hands


def play_a_card(game):
    (question,) = game.questions()
    game.answer(question, card := question.options[1])
    return card


def test_a_shuffle_deals_every_card_once():
    dealt = [card for hand in hands(running(Deal(), cards=40)).values() for card in hand]
    assert sorted(dealt) == sorted(Deck(40).cards)


def test_the_deal_depends_on_the_secret_and_on_how_many_came_before():
    first = hands(running(Deal(), cards=40))
    assert hands(running(Deal(), cards=40)) == first
    assert hands(running(Deal(), cards=40, seed=2)) != first
    assert hands(running(Deal(), Deal(), cards=40)) != first


def test_a_shuffle_is_never_asked_for_even_with_real_dice():
    assert running(Deal(), real_dice=True).over


@pytest.mark.parametrize(
    ("reader", "side"),
    [("ann", ["ann", "bob"]), ("dan", ["cat", "dan"]), (ORGANISER, []), (None, [])],
)
def test_a_hand_is_known_to_its_own_side_alone(reader, side):
    game = running(Deal())
    assert [event.seat for event in game.events(reader)] == side
    assert [seat for seat, hand in game.view(reader)["hands"].items() if hand != 2] == side


def test_partners_share_a_win_and_nobody_wins_before_the_end():
    game = running(Deal(), Counter("cat"))
    play_a_card(game)
    assert game.winners() == []
    answer(game, "bob", value="pass")
    assert game.winners() == ["cat", "dan"]


def test_nobody_wins_a_game_that_its_rules_call_drawn():
    game = running(Deal(), Counter("cat"))
    game.ruleset = replace(game.ruleset, drawn=lambda table: True)
    play_a_card(game)
    assert not game.drawn
    answer(game, "bob", value="pass")
    assert (game.over, game.drawn, game.winners()) == (True, True, [])


def test_a_long_chain_of_interrupts_survives_a_save_and_unwinds_last_card_first():
    """Longer than Python's recursion limit, which the agenda must not feel."""
    game = running(Deal(), Counter("ann"), cards=1200)
    cards = [play_a_card(game) for _ in range(600)]
    game = saves.loads(saves.dumps(game))
    cards += [play_a_card(game) for _ in range(600)]
    assert trail(game) == []
    answer(game, "ann", value="pass")
    assert trail(game) == [f"{card} takes effect" for card in reversed(cards)]


@pytest.mark.parametrize("real_dice", [False, True])
def test_the_toy_passes_the_conformance_checks(real_dice):
    for seed in range(15):
        check_game(play(new_toy(seed, real_dice=real_dice), by_hand, Random(seed)), Random(seed))
