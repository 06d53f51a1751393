"""Random decisions, clones and views, beside python-chess and catanatron in the same run.

A decision is listing the choices, picking one and applying it. Dice, answers with no alternative
and setting each game up take time but are not counted, for any contestant. They take turns in
short rounds, so that a busy machine slows all alike, and each figure is the median round, in
process time.
"""

import argparse
import platform
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from random import Random
from statistics import median
from time import process_time

import catanatron
import chess

import condotta
from condotta.formats.setups import find_setup
from condotta.kernel.dice import SeededDice
from condotta.kernel.engine.game import Game
from condotta.kernel.engine.playout import Playout

Work = Callable[[Random], int]
"""Does a round's work, and returns how many operations that was."""

REPEATS = 300
CHESS = "python-chess: decision"
CATAN_COPY = "catanatron: copy"
GAMES = {"impetus": 12, "mordheim": 12, "baltic": 3}
MOMENTS = {"early": 0.2, "late": 0.9}
TARGETS = [
    ("impetus: decision", 1.0, CHESS),
    ("mordheim: decision", 1.0, CHESS),
    ("baltic: decision", 0.5, CHESS),
    *((f"{name}: clone, {moment}", 1.0, CATAN_COPY) for name in GAMES for moment in MOMENTS),
]


def chess_games(rng: Random) -> int:
    count = 0
    for _ in range(5):
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(moves := list(board.legal_moves)))
            count += len(moves) > 1
    return count


def chess_moves(rng: Random) -> int:
    """A harder yardstick: it never asks whether the game is over, and stops after 200 moves."""
    count = 0
    for _ in range(10):
        board = chess.Board()
        while len(board.move_stack) < 200 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
            count += len(moves) > 1
    return count


def catan_game(rng: Random, turns: int) -> tuple[catanatron.Game, int]:
    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    game, count = catanatron.Game(players, seed=1 + rng.getrandbits(32)), 0
    while game.winning_color() is None and game.state.num_turns < turns:
        game.execute(rng.choice(actions := game.state.playable_actions))
        count += len(actions) > 1
    return game, count


def catan_games(rng: Random) -> int:
    return sum(catan_game(rng, turns=1000)[1] for _ in range(2))


def decisions(example: str, games: int, rng: Random, *, dealing: bool = False) -> int:
    """Through the public API, which checks each answer and keeps the log and the ids."""
    count = 0
    for _ in range(games):
        game = condotta.new_game(example, seed=rng.getrandbits(32))
        while not game.over:
            questions = game.questions()
            question = rng.choice(questions) if dealing else questions[0]
            game.answer(question, question.sample(rng))
            count += len(question.choices) != 1
    return count


def playouts(example: str, games: int, rng: Random) -> int:
    """As a searching bot plays on."""
    count, (ruleset, setup) = 0, find_setup(example)
    for _ in range(games):
        dice = SeededDice(str(rng.getrandbits(32)))
        game = Playout.of(Game.from_steps(ruleset, *ruleset.begin(setup), dice))
        while not game.over:
            question = game.questions()[0]
            game.play(question, question.pick(rng))
            count += len(question.choices) != 1
    return count


def moments(example: str) -> dict[str, condotta.Game]:
    rng, game, history = Random(0), condotta.new_game(example, seed=0), []
    while not game.over:
        history.append(game.clone())
        game.answer(question := game.questions()[0], question.sample(rng))
    return {name: history[int(part * len(history))] for name, part in MOMENTS.items()}


def repeating(operation: Callable[[], object]) -> Work:
    def work(rng: Random) -> int:
        for _ in range(REPEATS):
            operation()
        return REPEATS

    return work


def contestants() -> dict[str, Work]:
    """A clone shares its position, which the next answer copies: so that copy is timed too."""
    works: dict[str, Work] = {
        CHESS: chess_games,
        "  the same, with no test for the end": chess_moves,
        "catanatron: decision": catan_games,
    }
    for name, games in GAMES.items():
        works[f"{name}: decision"] = partial(decisions, name, games)
        works[f"{name}: decision in a playout"] = partial(playouts, name, games)
    works["impetus, with deals: decision"] = partial(decisions, "impetus", 6, dealing=True)
    works["impetus-mediterranean: decision"] = partial(decisions, "impetus-mediterranean", 6)
    works[CATAN_COPY] = repeating(catan_game(Random(0), turns=100)[0].copy)
    for name in GAMES:
        for moment, game in moments(name).items():
            works[f"{name}: clone, {moment}"] = repeating(game.clone)
        works[f"{name}: copy of the position, late"] = repeating(game._game.position.copy)
        works[f"{name}: view as JSON values, late"] = repeating(partial(game.view, game.seats[0]))
    return works


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds, works = parser.parse_args().rounds, contestants()
    timings: dict[str, list[float]] = {name: [] for name in works}
    for seed in range(rounds):
        for name, work in works.items():
            start = process_time()
            operations = work(Random(seed))
            timings[name].append((process_time() - start) / operations)
    versions = f"python-chess {chess.__version__}, catanatron {version('catanatron')}"
    print(f"Python {platform.python_version()}, {versions}, {rounds} rounds")
    print(f"{'':40}{'µs each':>9}{'a second':>12}")
    for name, seconds in timings.items():
        print(f"{name:40}{median(seconds) * 1e6:9.1f}{1 / median(seconds):12,.0f}")
    print()
    for name, least, yardstick in TARGETS:
        pairs = zip(timings[yardstick], timings[name], strict=True)
        ratio = median(theirs / ours for theirs, ours in pairs)
        verdict = "met" if ratio >= least else "MISSED"
        print(f"{verdict:8}{name:26}{ratio:8.2f} × the rate of {yardstick} (target {least})")


if __name__ == "__main__":
    main()
