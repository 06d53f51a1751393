"""Bots play whole games. A game depends only on the plan and on its own number."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, Final

from condotta.formats.setups.tables import LoadedSetup
from condotta.kernel.bots import Bot, Move, SeatContext
from condotta.kernel.dice import SeededDice
from condotta.kernel.engine.game import Game, News
from condotta.kernel.engine.playout import Playout
from condotta.kernel.engine.questions import Question
from condotta.kernel.hooks.statistics import Counts
from condotta.kernel.values import Seat
from condotta.kernel.words import say
from condotta.rehearsal.bots import bots_of
from condotta.rehearsal.plan import Plan, RehearsalError, parts_of_a_win

MOST_ANSWERS: Final = 1_000_000
"""Far more than the longest set-up needs: only bots that go round in circles get there."""


def play_game(plan: Plan, chosen: LoadedSetup, number: int) -> Counts:
    ruleset, setup = chosen
    seed = f"{plan.seed}/{number}"
    opening = Game.from_steps(ruleset, *ruleset.begin(setup), SeededDice(seed))
    game, statistics = Playout.of(opening), ruleset.statistics(setup)
    dealt, known = plan.dealt(game.seats, number), bots_of(ruleset)
    statistics.note(game, opening.log.news)
    for news in play_out(game, {seat: known[bot] for seat, bot in dealt.items()}, Random(seed)):
        statistics.note(game, news)
    winners = game.winners()
    counts = Counter(statistics.totals(winners))
    counts["draw", ""] = int(not winners)
    for seat in winners:
        counts["win", seat] = parts_of_a_win(len(dealt)) // len(winners)
        counts["bot_win", dealt[seat]] += counts["win", seat]
    return counts


def play_out(game: Game[Any, Any], bots: Mapping[Seat, Bot], rng: Random) -> Iterator[News]:
    """To the end. Where several may move, who goes first is drawn, so that no seat gains by it."""
    bots = dict(rng.sample(list(bots.items()), len(bots)))
    passed: dict[Seat, list[object]] = {}
    for _ in range(MOST_ANSWERS):
        if game.over:
            return
        yield game.answer(*_next_move(game, bots, rng, passed))
    raise RehearsalError(say("The bots could not bring a game to its end."))


def _next_move(
    game: Game[Any, Any], bots: Mapping[Seat, Bot], rng: Random, passed: dict[Seat, list[object]]
) -> Move:
    """A bot that has passed over its optional questions is left alone until it has others."""
    questions = game.questions()
    by_seat: dict[Seat, list[Question]] = {}
    for question in questions:
        by_seat.setdefault(question.step.seat, []).append(question)
    for seat, bot in bots.items():
        if (own := by_seat.get(seat)) is None:
            continue
        if seat in passed and passed[seat] == [question.step for question in own]:
            continue
        if move := bot(SeatContext(seat, game.setup, own, game.view), rng):
            passed.pop(seat, None)
            return move
        passed[seat] = [question.step for question in own]
    # Only the organiser is left to hold the game up.
    return Move(questions[0], questions[0].default)
