"""A roll's id names its battle or march, so that a correction hands no dice to another."""

from collections import Counter
from random import Random

import pytest

from condotta.games.impetus.ruleset import IMPETUS
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.events import DiceRolled
from tests.games.impetus.answers import attack, move, stand_siege
from tests.games.impetus.rules.test_random_play import CROWDED_MAP
from tests.games.impetus.scenes import at_war
from tests.games.impetus.table import build_setup


def roll_ids(notices):
    return [each.event.roll for each in notices if isinstance(each.event, DiceRolled)]


def test_only_a_tied_roll_off_repeats_a_key():
    """There the count is the round, which no other roll can shift."""
    kinds = set()
    for seed in range(30):
        setup = build_setup(**CROWDED_MAP, storms_strike="contingents_too", years=4)
        game, rng = Game.start(IMPETUS, setup, KeyedDice.from_seed(seed)), Random(seed)
        while not game.over:
            question = rng.choice(game.questions())
            game.answer(question, question.sample(rng))
        keys = Counter(each.rpartition(":")[0] for each in roll_ids(game.log.notices()))
        assert [key for key, count in keys.items() if count > 1 and ":roll_for:" not in key] == []
        kinds |= {key.split(":")[1] for key in keys}
    assert kinds == {each.__struct_config__.tag for each in IMPETUS.steps if each.kind == "throw"}


@pytest.mark.parametrize("order", [move("r2 r1"), move("r2 r0 r1"), attack("r2 b1")])
def test_no_choice_of_order_or_route_fishes_for_other_weather(order):
    table = at_war(desert="r1-r2 r0-r1 r2-b1").turn("red").red.does(order, dice=[2])
    assert roll_ids(table.notices) == ["start:brave_weather:red@turn-of-red/march/1:0"]


def test_two_assaults_on_one_city_in_a_season_have_their_own_dice():
    table = at_war().place(blue="b0").turn("red").red.does(attack("r2 b1"))
    table.blue.does(stand_siege(), dice=[6]).turn("blue").blue.does(attack("b0 b1"))
    assert roll_ids(table.red.does(stand_siege(), dice=[6]).notices) == [
        "start:assault_walls:b1@turn-of-red:0",
        "start:assault_walls:b1@turn-of-blue:0",
    ]
