"""A campaign in which the battle for a capital is reported in summer, and play goes on to spring.

Aldmark takes Vesia in the first spring, and falls on Belrocca in summer.
"""

from typing import NamedTuple

from condotta.formats.setups import find_setup
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from tests.games.impetus import answers as say

SEED = 5
"""Gives Aldmark the central city."""

TAKEN = say.report("attacker_won", ["belcastro-4"]).value
HELD = say.report("defender_won", ["aldmark-4"]).value

SCRIPT = {
    ("1/spring", "belcastro", "place_army"): say.muster("vesia"),
    ("1/spring", "aldmark", "place_army"): say.muster("omphal"),
    ("1/spring", "aldmark", "declare_wars"): say.declare("belcastro"),
    ("1/spring", "aldmark", "give_orders"): say.attack("omphal vesia"),
    ("1/spring", "belcastro", "defend"): say.give_battle(),
    ("1/spring", "aldmark", "report_battle"): say.report("attacker_won"),
    ("1/spring", "belcastro", "choose_retreat"): say.retreat("vesia belrocca"),
    ("1/summer", "aldmark", "give_orders"): say.attack("vesia belrocca"),
    ("1/summer", "belcastro", "defend"): say.give_battle(),
    ("1/autumn", "dravia", "declare_wars"): say.declare("corvenne"),
    ("1/autumn", "corvenne", "give_orders"): say.move("corvais merle"),
    ("2/spring", "belcastro", "place_army"): say.muster("belrocca"),
}


class Given(NamedTuple):
    seat: str
    question: str
    value: object


def answers(report, more=None):
    """Up to the diplomacy of the second spring. All that is not scripted is left to defaults."""
    script = {**SCRIPT, ("1/summer", "aldmark", "report_battle"): say.Answer("", report)}
    script |= more or {}
    game, given = Game.start(*find_setup("impetus", 4), KeyedDice.from_seed(SEED)), []
    while (game.position.chapter, game.view(None).phase) != ("2/spring", "diplomacy"):
        questions = {
            (game.position.chapter, each.seat, each.step.__struct_config__.tag): each
            for each in game.questions()
        }
        cues = [cue for cue in script if cue in questions]
        question = questions[cues[-1]] if cues else game.questions()[0]
        value = script.pop(cues[-1]).value if cues else question.default
        given.append(Given(question.seat, question.id, value))
        game.answer(question, value)
    return given
