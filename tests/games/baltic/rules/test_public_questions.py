"""What an organiser may be shown of a question."""

from random import Random

import pytest
from msgspec.structs import replace

from condotta.games.baltic.rules.records import StandingOrders
from condotta.games.baltic.ruleset import BALTIC
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.engine.questions import Question
from tests.conformance.play import tag
from tests.conformance.seen import _asked
from tests.games.baltic.field import AWAY, duel
from tests.games.baltic.rules.test_random_play import any_side
from tests.games.baltic.table import build_setup

COVERT = {
    *("play_card", "defend", "defend_captain", "set_standing_orders", "count_section"),
    *("deploy_section", "place_units", "seal_wing", "place_generals"),
}


def with_other_secrets(battle, rng):
    cards = [*battle.deck, *(card for hand in battle.hands.values() for card in hand)]
    rng.shuffle(cards)
    cards.sort(key=lambda card: card == "first_strike" and rng.random() < 0.7)
    hands = {side: tuple(cards.pop() for _ in hand) for side, hand in battle.hands.items()}
    return replace(
        battle,
        hands=hands,
        deck=tuple(cards),
        standing_orders={seat: rng.choice((AWAY, StandingOrders())) for seat in hands},
        allotted=dict.fromkeys(battle.allotted, "left"),
        counted=dict.fromkeys(battle.counted, 1),
        sealed=(),
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_public_question_is_the_same_whatever_the_secrets(seed):
    rng, played = Random(seed), "online" if seed else "table"
    setup = build_setup(any_side(rng, "blue"), any_side(rng, "red"), turn_limit=10, played=played)
    game, seen = Game.start(BALTIC, setup, KeyedDice.from_seed(seed), real_dice=True), []
    while not game.over:
        for question in game.questions():
            kind = tag(question.step)
            assert game.is_public(question) or kind in COVERT
            if game.is_public(question) and seen.count(kind) < 3:
                seen.append(kind)
                twin = replace(game.position, state=with_other_secrets(game.position.state, rng))
                assert _asked(Question(twin, question.branch, question.step)) == _asked(question)
                assert not question.secret
        question = game.questions()[0]
        game.answer(question, question.sample(rng))
    assert seen


@pytest.mark.parametrize(("discards", "overt"), [([], False), (["first_strike"], True)])
def test_a_defence_is_public_only_when_nobody_can_hold_the_first_strike(discards, overt):
    field = duel("MI", "MC").wishes(melee="ask").deal(["centre_4"], discards=discards)
    assert field.game.is_public(field.order("A").attack("A", "b").question("defend")) == overt
