"""The enemy's turn, played back step by step."""

import re
from random import Random

import pytest

from condotta.club.play.changes import changing
from condotta.formats.setups import find_setup
from condotta.games.baltic.rules.edits.pieces import PlacePiece
from condotta.games.baltic.ruleset import BALTIC
from condotta.games.baltic.web.online.playback import after
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.words import ENGLISH
from tests.club.table import tag
from tests.games.baltic.stored import after_the_ambush, ambush, close_in, kill_the_general, stored
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db


def playback_of(table, name):
    browser = Browser(table, name)
    return browser.get(browser.base).context["screen"].playback


def told(playback):
    return [ENGLISH.render(step.sentence) for step in playback.steps]


def standing_on(playback, at):
    """At each step: who is there, and with how many blocks."""
    snapshots = [snapshot for snapshot in playback.snapshots if snapshot.row[0].name == at]
    return [
        [
            (c.id, c.piece.blocks)
            for p in snapshots
            if p.first <= n <= p.last
            for c in p.row[0].counters
        ]
        for n in range(len(playback.steps))
    ]


def dice_on(page):
    return re.search(r'<div class="latest-dice">.*?</div>', page, re.DOTALL)[0]


def test_a_turn_that_kills_a_general_is_shown_step_by_step():
    playback = playback_of(after_the_ambush(), "red")
    gists = [
        *("plays “Four in the centre”", "orders", "moves from G7 to F6", "attacks", "1 hit on"),
        *("falls. Losses for Red: 1 of 1", "reaches the threshold", "helmet would fell him"),
        *("falls. Losses for Red: 2 of 1", "attacks", "No hits on"),
    ]
    assert len(told(playback)) == len(gists), told(playback)
    assert [
        gist for gist, said in zip(gists, told(playback), strict=True) if gist not in said
    ] == []
    together, alone = [("red-1", 1), ("red-2", 1)], [("red-2", 1)]
    assert standing_on(playback, "E6") == [together] * 5 + [alone] * 3 + [[]] * 3
    assert standing_on(playback, "G7") == [[("blue-2", 4)]] * 2 + [[]] * 9
    assert standing_on(playback, "F6") == [[]] * 2 + [[("blue-2", 4)]] * 9
    assert [step.hexes for step in playback.steps if step.fall] == [["E6"], ["E6"]]


def test_the_last_roll_of_a_turn_is_not_left_standing_as_its_outcome():
    table = kill_the_general(close_in(ambush()))
    red = Browser(table, "red")
    assert "0 hits" in dice_on(red.page())
    table.answer("blue", "done", step="face_units")
    assert "hits" not in dice_on(red.page())


def test_it_is_for_the_enemy_and_spectators_until_the_next_card():
    table = after_the_ambush()
    assert playback_of(table, "blue") is None
    assert told(playback_of(table, "spectator")) == told(playback_of(table, "red"))
    table.answer("red", step="play_card")
    assert playback_of(table, "red") is None
    assert told(playback_of(table, "blue"))[0].startswith("Red plays")


def test_a_captain_has_the_enemys_turn_until_he_acts_himself():
    table = stored().play_until("play_card")
    while table.play.position.state.turn < 2 or table.play.waiting_for() != ["gotland"]:
        table.defaults(table.play.waiting_for()[0])
    plays = [
        said.split(" plays ")[0] for said in told(playback_of(table, "gotland")) if "“" in said
    ]
    assert plays == [table.play.setup.seat_names[seat] for seat in ("lithuania", "riga")]
    assert playback_of(table.defaults("gotland"), "gotland") is None


def test_a_move_that_was_taken_back_is_not_shown():
    table = ambush()
    table.answer("blue", "centre_4", step="play_card")
    table.answer("blue", {"piece": "blue-2", "to": "F6"}, step="move_piece")
    table.undo("blue")
    table.answer("blue", {"piece": "blue-2", "to": "F7"}, step="move_piece")
    assert [step.hexes for step in playback_of(table, "red").steps if step.track] == [["G7", "F7"]]


def test_the_organisers_edit_is_a_step_and_play_goes_on_from_it():
    table = close_in(ambush())
    with changing(table.id) as change:
        change.edit(PlacePiece("red-3", "A1", "s", reason="Misplaced."))
    assert standing_on(playback_of(table, "red"), "A1") == [[], [], [], [("red-3", 4)]]


def looks(pieces):
    return {key: (piece.at, piece.facing, piece.blocks) for key, piece in pieces.items()}


@pytest.mark.parametrize("seed", range(4))
def test_a_turns_events_lead_from_its_first_position_to_its_last(seed):
    rng, pieces, checked = Random(seed), None, 0
    game = Game.start(BALTIC, find_setup("baltic", 2).setup, KeyedDice.from_seed(seed))
    while not game.over:
        question = game.questions()[0]
        if tag(question) == "play_card":
            pieces = pieces or game.view(None).pieces
            assert looks(pieces) == looks(game.view(None).pieces)
            checked += 1
        for notice in game.answer(question, question.sample(rng)):
            pieces = pieces and after(notice.event, pieces)
    assert looks(pieces) == looks(game.view(None).pieces)
    assert checked > 4
