"""Random play, mixed with edits, rewinds and amendments, in every rule set."""

import os
from contextlib import suppress
from random import Random

import msgspec
import pytest

from condotta.club.corrections import pool
from condotta.club.corrections.apply import Correction
from condotta.club.corrections.points import CorrectionPoint, visible_entries
from condotta.club.errors import Declined
from condotta.club.models import Line
from condotta.club.play import log
from condotta.club.play.changes import changing
from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.events import DiceRolled
from condotta.kernel.values import plain
from tests.club.corrections.correcting import REASON, commit, preview_of
from tests.club.table import Table
from tests.conformance.play import by_hand, filled_in

SEEDS = range(int(os.environ.get("CONDOTTA_CORRECTED_GAMES", 2)))
ROUNDS = 10
GAMES = {
    "impetus": (4, {"years": 2}),
    "mordheim": (3, {"turns": 3, "areas_each": 2}),
    "baltic": (2, {}),
}


def play_on(table, rng, moves):
    with changing(table.id) as change:
        for _ in range(moves):
            if not change.play.over:
                questions = change.play.questions()
                question = rng.choice(questions) if rng.random() < 0.3 else questions[0]
                with suppress(IllegalAnswer):  # Dice that contradict those typed before.
                    change.answer(question, by_hand(question, rng), question.seat)


def any_edit(table, rng):
    play = table.play
    kind = rng.choice(play.ruleset.edits)
    if forms := list(kind.forms(play.position.state)):
        form = rng.choice(forms)
        values = {**plain(form.filled), **filled_in(form.fields, rng), "reason": REASON}
        return msgspec.convert(values, kind)
    return None


def any_correction(table, rng):
    """Never of a typed die, which the organiser may put right on purpose."""
    game, kind = table.game, rng.choice(("rewind", "strike", "amend", "amend"))
    entries = list(visible_entries(game))
    recent = range(max(0, len(entries) - (15 if kind == "rewind" else 60)), len(entries))
    for place in rng.sample(recent, len(recent)):
        point = CorrectionPoint(game, entries[place])
        if kind != "rewind" and point.asked and point.asked.step.kind == "throw":
            continue
        if kind != "amend":
            return Correction(kind, place, REASON)
        if point.to_amend:
            return Correction(kind, place, REASON, by_hand(point.to_amend, rng))
    return None


def try_correction(table, change):
    """Whether it was made. A refusal comes in the preview, unless that stops short."""
    try:
        preview = preview_of(table, change)
    except (IllegalAnswer, Declined):
        return False
    try:
        commit(table, change)
    except Declined:
        assert preview.stops
        return False
    return True


def check_sound(table):
    play = table.play
    assert [*play.ruleset.faults(play.position.state), *play.position.faults()] == []
    assert table.game.over == play.over
    assert all(table.story("spectator"))


def check_is_a_replay_of_its_live_entries(table):
    first, *entries = table.entries()
    play = table.game.open(first)
    for entry in entries:
        play = pool.apply(
            play, entry, None if entry.is_edit else play.question(entry.question)
        ).play
    assert play.position == table.play.position


def check_no_roll_was_rolled_afresh(table):
    game, longest = table.game, {}
    for line in Line.objects.filter(game=game, event__startswith='{"event":"dice_rolled"'):
        roll = log.read(game, line)
        assert isinstance(roll, DiceRolled)
        known = longest.setdefault((roll.roll, roll.sides), roll.faces)
        shorter, longer = sorted((known, roll.faces), key=len)
        assert longer[: len(shorter)] == shorter, roll
        longest[roll.roll, roll.sides] = longer


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("example", GAMES)
def test_a_game_that_is_corrected_at_random_stays_sound_keeps_its_dice_and_ends(db, example, seed):
    rng, (players, options) = Random(f"{example}/{seed}"), GAMES[example]
    ruleset, setup = find_setup(example, players)
    chosen = LoadedSetup(ruleset, setup.customised({}, options))
    table = Table(create_game(chosen, "Corrected", seed=seed, real_dice=seed % 2 == 0))
    made = 0
    for _ in range(ROUNDS):
        play_on(table, rng, rng.randint(10, 30))
        for change in (any_edit, any_correction):
            made += (found := change(table, rng)) is not None and try_correction(table, found)
        check_sound(table)
    assert made >= ROUNDS // 2
    check_is_a_replay_of_its_live_entries(table)
    check_no_roll_was_rolled_afresh(table)

    play = table.play
    for _ in range(20_000):
        if not play.over:
            question = play.questions()[0]
            play.answer(question, question.sample(rng))
    assert play.over
