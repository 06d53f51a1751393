"""Whole battles between any troop types, which the examples do not all field."""

from random import Random

import pytest

import condotta
from condotta.games.baltic.ruleset import BALTIC
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from tests.conformance.checks import check_game
from tests.conformance.play import by_hand, play
from tests.games.baltic.rules.armies.test_troops import TYPES
from tests.games.baltic.table import build_setup, captain, prince

ABILITIES = ("", "", "armour", "impact", "knights", "veteran", "militia")


def any_army(rng):
    units = (
        f"{rng.choice([*TYPES, 'EL'])} {rng.choice(ABILITIES)}" for _ in range(rng.randint(1, 12))
    )
    return [*units, *["Gen"] * rng.randint(0, 3)]


def any_side(rng, seat):
    leader = rng.choice((prince, captain))(seat, *any_army(rng))
    return [leader, *[captain(f"{seat}-ally", *any_army(rng))] * rng.randint(0, 1)]


@pytest.mark.parametrize("seed", range(8))
def test_battles_between_any_armies_conform(seed):
    rng = Random(seed)
    setup = build_setup(any_side(rng, "blue"), any_side(rng, "red"), turn_limit=20)
    game = Game.start(BALTIC, setup, KeyedDice.from_seed(seed), real_dice=bool(seed % 2))
    check_game(play(game, by_hand, rng), rng)


@pytest.mark.parametrize("example", ["baltic", "baltic-mercenaries", "baltic-pillage"])
def test_sampled_battles_are_fought_out_well_before_the_turn_limit(example):
    for seed in range(3):
        game, rng = condotta.new_game(example, seed=seed), Random(seed)
        while not game.over:
            question = game.questions()[0]
            game.answer(question, question.sample(rng))
        assert game.view()["turn"] < 50
