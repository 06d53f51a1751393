"""A roll keeps its id, and so its dice, whatever a correction does to the fights before it."""

from random import Random

import pytest

from condotta.games.baltic.rules.command.deck import Reshuffle
from condotta.games.baltic.ruleset import BALTIC
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from tests.conformance.play import tag
from tests.games.baltic.field import Field, duel
from tests.games.baltic.table import build_setup, prince

MISSES = "green " * 4


def ids(field):
    return [roll.roll for roll in field.events("dice_rolled")]


def test_a_second_riposte_and_a_second_risk_to_a_general_do_not_count_the_first():
    def fought_by(*attackers):
        field = Field("   mi+\nMI1   MI2", "E7").wishes(riposte="always").order("MI1", "MI2")
        for name in attackers:
            field.attack(name, "mi", "blue green green green  red red " + MISSES)
        return ids(field)

    both = fought_by("MI1", "MI2")
    assert (len(set(both)), both[3:]) == (6, fought_by("MI2"))


def test_a_second_volley_does_not_take_the_dice_that_the_first_rolled_again():
    def second_shot(again, dice):
        field = Field("A     .     b", A="Ar", b="MI").order("A", card="volleys")
        return ids(
            field.attack("A", "b", "red red").answer(again, dice).attack("A", "b", "red red")
        )

    assert second_shot([], "")[-1] == second_shot(["red"], "red")[-1]


def test_neither_the_target_nor_the_response_chooses_the_dice():
    def against(target):
        return ids(Field("hi1   hi2\n   MI", "E7").attack("MI", target, MISSES))

    stood = duel("MI", "LC").wishes(riposte="always").attack("A", "b", "red " * 6)
    evaded = duel("MI", "LC").wishes(melee="evade", riposte="always").attack("A", "b", "red " * 6)
    assert against("hi1") == against("hi2")
    assert ids(stood) == ids(evaded)


def test_each_side_has_its_own_shuffle_in_a_turn():
    position = duel("MI", "MI").deal().game.position.copy()
    blue = position.roll_key(Reshuffle())
    position.state.active = "red"
    assert position.roll_key(Reshuffle()) != blue


def test_a_battle_begun_in_format_1_keeps_its_ids():
    field = duel("MI", "MI").order("A")
    field.game.position.names_occasions = False
    assert ids(field.attack("A", "b", MISSES)) == ["turn-1:roll_battle_dice:blue-1:0"]


@pytest.mark.parametrize("seed", range(4))
def test_rolls_are_counted_only_within_one_attack(seed):
    army = ("3 Gen", "2 EL", "3 Ar", "3 LC", "3 MC", "3 W", "3 MI")
    setup = build_setup([prince("blue", *army)], [prince("red", *army)], turn_limit=25)
    game, rng = Game.start(BALTIC, setup, KeyedDice.from_seed(seed)), Random(seed)
    while not game.over:
        game.answer(question := game.questions()[0], question.sample(rng))
    attack, first_seen = 0, {}
    for event in game.events(None):
        attack += tag(event) in ("attacked", "attacked_from_rear", "shot", "moved")
        if tag(event) == "dice_rolled":
            assert first_seen.setdefault(event.roll.rpartition(":")[0], attack) == attack
    assert len(first_seen) > 30
