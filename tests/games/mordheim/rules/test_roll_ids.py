"""A die belongs to its fight and its warrior, so that no amendment hands it to another."""

from random import Random

import pytest

from condotta.games.mordheim.rules.fights.events import LeftLineup
from condotta.games.mordheim.rules.postbattle.warrior_events import (
    InjuriesCounted,
    Promoted,
    RolledAgain,
)
from condotta.games.mordheim.ruleset import MORDHEIM
from condotta.kernel.dice import Dice, KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.events import DiceRolled
from tests.games.mordheim.answers import NEXT_GAME_TURN, QUICK, duel
from tests.games.mordheim.rules.test_random_play import PAGES, DeadlyDice, any_options, reckless
from tests.games.mordheim.scenes import beaten, invasion, ledger
from tests.games.mordheim.table import SEATS, build_setup, tag

JUSTIFIED = {
    # Rolled again, or owed several times, because of the same warrior's earlier dice.
    "roll_advance": RolledAgain | Promoted,
    "roll_injury": RolledAgain | InjuriesCounted,
    **dict.fromkeys(("count_injuries", "roll_severity", "roll_duel"), InjuriesCounted),
    # A side that has lost its whole line-up rolls for a new one.
    **dict.fromkeys(("roll_delay", "roll_watch", "roll_old_wound"), LeftLineup),
    **dict.fromkeys(("roll_arrivals", "roll_edges"), LeftLineup),
}
"""The rolls that may repeat a key, and what must have befallen the warband earlier in the turn."""


@pytest.mark.parametrize("seed", range(12))
def test_random_games_repeat_a_key_only_where_the_rules_roll_again(seed):
    rng = Random(seed)
    setup = build_setup(seats=SEATS[: 3 + seed % 2], pages=PAGES, turns=4, **any_options(rng))
    game = Game.start(MORDHEIM, setup, DeadlyDice(rng))
    while not game.over:
        question = rng.choice(game.questions())
        game.answer(question, reckless(question, rng))
    turn, rolls = [], 0
    for event in game.events(None):
        turn = [] if event.heading else [*turn, event]
        rolls += isinstance(event, DiceRolled)
        if isinstance(event, DiceRolled) and not event.roll.endswith(":0"):
            kind = event.roll.split(":")[1]
            assert kind in JUSTIFIED, event.roll
            causes = [each for each in turn if isinstance(each, JUSTIFIED[kind])]
            assert event.seat in [each.seat for each in causes], event.roll
    assert rolls > 20


def dice_by_model(listed, seed, *, without=None, format_1=False):
    """Red is overstretched, rolls for two game turns, and is then resolved quickly."""
    table = ledger(listed).give_more("red", 5)
    if without:
        table.set("red", roster=table.red.roster.without(without))
    game = invasion(table).game
    game.dice, game.position.names_occasions = KeyedDice.from_seed(seed), not format_1
    for tags, value in [("state_wishes", {})] * 2 + [NEXT_GAME_TURN] * 2 + [QUICK]:
        for question in [q for q in game.questions() if tag(q) in tags][:1]:
            game.answer(question, value)
    game.answer(game.questions()[0], value=True)
    return [each for each in game.events(None) if isinstance(each, DiceRolled)]


def faces(rolls):
    return {(r.roll, n): face for r in rolls for n, face in zip(r.names, r.faces, strict=False)}


@pytest.mark.parametrize("seed", range(4))
def test_each_model_keeps_its_dice_whoever_else_lines_up(seed):
    listed = "captain champion champion warrior*5 warrior*5"
    whole, fewer = (faces(dice_by_model(listed, seed, without=each)) for each in (None, "red-2"))
    assert fewer.items() <= whole.items()
    kinds = {roll.split(":")[1] for roll, _ in fewer}
    assert kinds >= {"roll_delay", "roll_arrivals", "roll_casualties"}


def test_a_game_begun_in_format_1_keeps_its_ids_and_deals_by_place():
    rolls = dice_by_model("captain warrior*5", 0, format_1=True)
    assert not any(each.names or "@" in each.roll for each in rolls)
    [delay] = (each for each in rolls if "roll_delay" in each.roll)
    assert delay.faces == KeyedDice.from_seed(0).roll(
        "start:roll_delay:red/red/overstretch:0", Dice(6)
    )


def test_a_duel_in_the_pits_takes_no_die_from_the_other_injuries():
    def last_injury(ending, dice):
        table = beaten(out="red-2", dice=[1, 6, 2, 6, 5]).red.does(duel(ending), dice=dice)
        return [
            n.event.roll for n in table.notices if "roll_injury" in getattr(n.event, "roll", "")
        ]

    assert last_injury("won", [2, 2, 1, 1])[-1] == last_injury("lost", [3, 4, 2, 2, 1])[-1]
