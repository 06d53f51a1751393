"""How strong the bots are: one seat's bot against another in all the other seats.

Each deal of the dice is played once from each seat, so that neither the armies nor luck favour
the champion. A draw is no win, and a shared win is split. Intervals are Wilson's, at 95%.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from joblib import Parallel, delayed

from condotta.formats.setups import find_setup
from condotta.kernel.bots import Move, SeatContext
from condotta.kernel.dice import SeededDice
from condotta.kernel.engine.game import Game
from condotta.kernel.engine.playout import Playout
from condotta.rehearsal.bots import bots_of
from condotta.rehearsal.playing import play_out
from condotta.rehearsal.tally import share


class Match(NamedTuple):
    example: str
    players: int
    champion: str
    rivals: str
    games: int


MATCHES = {
    "impetus": Match("impetus", 4, "steady", "random", 400),
    "mordheim": Match("mordheim", 4, "steady", "random", 400),
    "baltic": Match("baltic", 2, "steady", "random", 200),
    "sharp": Match("baltic", 2, "sharp", "steady", 200),
}


class Result(NamedTuple):
    number: int
    seat: str
    won: float
    drawn: bool
    seconds: float
    """Of process time, that the champion spent thinking."""
    turns: int
    """The champion's, in a hex battle."""


def play(match: Match, seed: int, number: int) -> Result:
    ruleset, setup = find_setup(match.example, match.players)
    deal, place = divmod(number, match.players)
    seat, known, thought = list(setup.seat_names)[place], bots_of(ruleset), []

    def champion(context: SeatContext, rng: Random) -> Move | None:
        start = process_time()
        move = known[match.champion](context, rng)
        thought.append(process_time() - start)
        return move

    bots = dict.fromkeys(setup.seat_names, known[match.rivals]) | {seat: champion}
    game = Playout.of(Game.start(ruleset, setup, SeededDice(f"{seed}/{deal}")))
    for _ in play_out(game, bots, Random(f"{seed}/{number}")):
        pass
    winners, turns = game.winners(), getattr(game.view(None), "turn", 0)
    won = 1 / len(winners) if seat in winners else 0
    return Result(number, seat, won, not winners, sum(thought), turns)


def results(match: Match, seed: int, jobs: int, log: Path | None) -> Iterator[Result]:
    games = (delayed(play)(match, seed, number) for number in range(match.games))
    for result in Parallel(jobs, return_as="generator")(games):
        if log:
            with log.open("a") as file:
                print(json.dumps({**match._asdict(), "seed": seed, **result._asdict()}), file=file)
        yield result


def report(match: Match, played: list[Result]) -> str:
    wins = share(sum(each.won for each in played), len(played))
    seconds, turns = sum(each.seconds for each in played), sum(each.turns for each in played)
    pace = f"{seconds / turns:.3f} s a turn" if turns else f"{seconds / len(played):.3f} s a game"
    return (
        f"{match.example}: {match.champion} wins {wins.value:.1%} ({wins.low:.1%} to "
        f"{wins.high:.1%}) of {len(played)} against {match.rivals}, with "
        f"{sum(each.drawn for each in played)} drawn, thinking {pace}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="+", choices=MATCHES)
    parser.add_argument("--games", type=int, help="in place of each match's usual number")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    parser.add_argument("--log", type=Path, help="a file to which each result is added as it comes")
    given = parser.parse_args()
    for name in given.matches:
        match = MATCHES[name]._replace(games=given.games or MATCHES[name].games)
        print(report(match, list(results(match, given.seed, given.jobs, given.log))))


if __name__ == "__main__":
    main()
