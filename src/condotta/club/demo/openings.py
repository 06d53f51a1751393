"""The moves that bring a demo to a good moment for a visitor to take its first seat."""

import secrets
from random import Random
from typing import Any, Final, NamedTuple

from condotta.club.runtime.bots import next_move
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from condotta.kernel.bots import Move
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine import game as kernel
from condotta.kernel.hooks.demos import Demo
from condotta.kernel.ruleset import installed
from condotta.rehearsal.bots import usual_bot

MOST_TRIES: Final = 1000


def demos() -> dict[str, Demo[Any, Any]]:
    """By rule set."""
    return {name: ruleset.demo for name, ruleset in installed().items() if ruleset.demo}


class DemoOpening(NamedTuple):
    chosen: LoadedSetup
    seed: int
    bot: str
    """The one that made its moves."""
    moves: list[Move]


def find_opening(ruleset: str) -> DemoOpening:
    demo = demos()[ruleset]
    chosen = find_setup(demo.example, demo.players)
    bot, first = usual_bot(chosen.ruleset), demo.seed or secrets.randbits(128)
    for seed in range(first, first + MOST_TRIES):
        if (moves := _try_opening(demo, chosen, bot, seed)) is not None:
            return DemoOpening(chosen, seed, bot, moves)
    raise LookupError(f"The demo of {ruleset} was never ready, in {MOST_TRIES} games.")


def _try_opening(
    demo: Demo[Any, Any], chosen: LoadedSetup, bot: str, seed: int
) -> list[Move] | None:
    """A quick bot plays every seat up to a good moment, if these dice bring one early enough."""
    play, rng = kernel.Game.start(*chosen, KeyedDice.from_seed(seed)), Random(seed)
    seat, moves = play.seats[0], []
    while not (seat in play.waiting_for() and demo.is_ready(play, seat)):
        state = play.position.state
        everyone = dict.fromkeys(play.seats, "passive" if demo.is_setting_up(state) else bot)
        if demo.is_too_late(state) or (move := next_move(play, everyone, rng)) is None:
            return None
        play.answer(*move)
        moves.append(move)
    return moves
