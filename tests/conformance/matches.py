"""The games to play: each number stands for an example, its players, options and dice."""

import os
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from condotta.formats.setups import example_setup, examples
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.ruleset import Example, Ruleset

QUICK_SHARE = 160
CHUNK = 20

_first = int(os.environ.get("CONDOTTA_FIRST_GAME", 0))
NUMBERS = range(_first, _first + int(os.environ.get("CONDOTTA_GAMES", QUICK_SHARE)))
CHUNKS = [NUMBERS[start : start + CHUNK] for start in range(0, len(NUMBERS), CHUNK)]


class Table(NamedTuple):
    ruleset: Ruleset
    example: Example
    players: int

    def __str__(self):
        return f"{self.example.name}-{self.players}"

    def start(self, seed, options=None, *, real_dice=False):
        setup = example_setup(self.example, self.players).customised({}, options or {})
        return Game.start(self.ruleset, setup, KeyedDice.from_seed(seed), real_dice=real_dice)


TABLES = [
    Table(ruleset, example, players)
    for ruleset, example in examples()
    if ruleset.name == os.environ.get("CONDOTTA_RULESET", ruleset.name)
    for players in example.players
]


class Match(NamedTuple):
    number: int
    table: Table
    options: dict
    real_dice: bool

    def start(self):
        return self.table.start(self.number, self.options, real_dice=self.real_dice)

    def rng(self, purpose):
        """One for each purpose, so that a new check does not change the games played."""
        return Random(f"{self.number}/{purpose}")

    @contextmanager
    def named_on_failure(self):
        try:
            yield
        except Exception as error:
            error.add_note(f"{self.table}, real dice: {self.real_dice}, options: {self.options}")
            error.add_note(f"Play it again: CONDOTTA_FIRST_GAME={self.number} CONDOTTA_GAMES=1")
            raise


def match(number):
    table, rng = TABLES[number % len(TABLES)], Random(f"{number}/match")
    usual = example_setup(table.example, table.players).option_values
    options = {
        each.name: usual[each.name] if rng.random() < 0.3 else rng.choice(values(each))
        for each in table.ruleset.rulebook.settings
    }
    return Match(number, table, options, real_dice=number // len(TABLES) % 5 in (1, 3))


def values(setting):
    """Numbers are kept low, since they mostly make a game longer."""
    if setting.readings:
        return [reading.value for reading in setting.readings]
    return list(range(setting.least, min(setting.most, setting.least + 3) + 1))
