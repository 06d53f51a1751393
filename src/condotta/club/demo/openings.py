"""The moves that bring a demo to a good moment for a visitor to take its first seat."""

import secrets
from random import Random
from typing import Any, NamedTuple

from condotta.club.bots import next_move
from condotta.club.seats import usual_bot
from condotta.formats.setups import Chosen, find_setup
from condotta.kernel import game as kernel
from condotta.kernel.bots import Move
from condotta.kernel.demos import Demo
from condotta.kernel.dice import KeyedDice
from condotta.kernel.ruleset import installed


def demos() -> dict[str, Demo[Any, Any]]:
    """By rule set."""
    return {name: ruleset.demo for name, ruleset in installed().items() if ruleset.demo}


class Opening(NamedTuple):
    chosen: Chosen
    seed: int
    bot: str
    """The one that made its moves."""
    moves: list[Move]


def find_opening(ruleset: str) -> Opening:
    demo = demos()[ruleset]
    chosen, bot = find_setup(demo.example, demo.players), usual_bot(ruleset)
    seed = demo.seed or secrets.randbits(128)
    while (moves := _try_opening(demo, chosen, bot, seed)) is None:
        seed += 1
    return Opening(chosen, seed, bot, moves)


def _try_opening(demo: Demo[Any, Any], chosen: Chosen, bot: str, seed: int) -> list[Move] | None:
    """A quick bot plays every seat up to a good moment, if these dice bring one early enough."""
    play, rng = kernel.Game.start(*chosen, KeyedDice.from_seed(seed)), Random(seed)
    seat, moves = play.seats[0], []
    while not (play.waiting_for() == [seat] and demo.is_ready(play, seat)):
        state = play.position.state
        everyone = dict.fromkeys(play.seats, "passive" if demo.is_setting_up(state) else bot)
        if demo.is_too_late(state) or (move := next_move(play, everyone, rng)) is None:
            return None
        play.answer(*move)
        moves.append(move)
    return moves
