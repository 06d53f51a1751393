"""Random decisions, clones and views, beside python-chess in the same run.

A decision is listing the choices, picking one and applying it. Dice, forced answers and setting
each game up take time but are not counted. The contestants take turns in short rounds, so that
a busy machine slows all alike, and each figure is the median round, in process time.
"""

import argparse
import platform
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import chess

import condotta

Work = Callable[[Random], int]
"""Does a round's work, and returns how many operations that was."""

REPEATS = 500


def chess_games(rng: Random) -> int:
    count = 0
    for _ in range(5):
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            count += 1
    return count


def chess_moves(rng: Random) -> int:
    """A harder yardstick: it never asks whether the game is over, and stops after 200 moves."""
    count = 0
    for _ in range(10):
        board = chess.Board()
        while len(board.move_stack) < 200 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
            count += 1
    return count


def decisions(example: str, *, dealing: bool = False, games: int = 12) -> Work:
    def work(rng: Random) -> int:
        count = 0
        for _ in range(games):
            game = condotta.new_game(example, seed=rng.getrandbits(32))
            while not game.over:
                questions = game.questions()
                question = rng.choice(questions) if dealing else questions[0]
                game.answer(question, question.sample(rng))
                count += 1
        return count

    return work


def repeating(operation: Callable[[], object]) -> Work:
    return lambda rng: len([operation() for _ in range(REPEATS)])


def contestants() -> dict[str, Work]:
    rng, board, game = Random(0), chess.Board(), condotta.new_game("impetus", seed=0)
    for _ in range(60):
        board.push(rng.choice(list(board.legal_moves)))
        question = game.questions()[0]
        game.answer(question, question.sample(rng))
    seat = game.seats[0]
    return {
        "python-chess: decision": chess_games,
        "  the same, with no test for the end": chess_moves,
        "impetus: decision": decisions("impetus"),
        "impetus, with deals: decision": decisions("impetus", dealing=True),
        "impetus-mediterranean: decision": decisions("impetus-mediterranean"),
        "mordheim: decision": decisions("mordheim"),
        "baltic: decision": decisions("baltic", games=3),
        "python-chess: copy, no history": repeating(lambda: board.copy(stack=False)),
        "impetus: clone": repeating(game.clone),
        "python-chess: FEN": repeating(board.fen),
        "impetus: view as JSON values": repeating(lambda: game.view(seat)),
    }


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
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}, {rounds} rounds")
    print(f"{'':38}{'µs each':>9}{'a second':>12}{'× chess':>9}")
    yardstick: list[float] = []
    for name, seconds in timings.items():
        yardstick = seconds if name.startswith("python-chess") else yardstick
        ratio = median(theirs / ours for theirs, ours in zip(yardstick, seconds, strict=True))
        print(f"{name:38}{median(seconds) * 1e6:9.1f}{1 / median(seconds):12,.0f}{ratio:9.2f}")


if __name__ == "__main__":
    main()
