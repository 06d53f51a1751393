"""Two stored games with one public log, but other secrets, cards and future dice.

Previews, the organiser's defaults and take-backs must not tell them apart.
"""

import os
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pytest

from condotta.club.corrections.apply import Correction
from condotta.club.corrections.points import CorrectionPoint, visible_entries
from condotta.club.errors import Declined
from condotta.club.models import Game as StoredGame
from condotta.club.play.changes import changing
from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.errors import IllegalAnswer
from tests.club.absence import give_default
from tests.club.corrections.correcting import REASON, preview_of
from tests.club.corrections.test_random_corrections import any_edit
from tests.club.table import Table, supposing
from tests.conformance.play import by_hand, moments, tag
from tests.conformance.seen import heard

SEEDS = range(int(os.environ.get("CONDOTTA_TWIN_GAMES", 2)))
MOVES = {"impetus": 90, "baltic": 60}
SHUFFLE = KeyedDice.shuffle


class Move(NamedTuple):
    seat: str
    branch: str
    value: object


def question_for(game, move):
    return next((each for each in game.questions(move.seat) if each.branch == move.branch), None)


def public_log(game, moves):
    """What a spectator hears and sees at each move that he notices; `None` if one is illegal."""
    game, story = game.clone(), []
    for move in moves:
        if (question := question_for(game, move)) is None:
            return None
        before = game.view(None), game.waiting_for()
        try:
            news = heard(game.answer(question, move.value), None)
        except IllegalAnswer:
            return None
        if news or (game.view(None), game.waiting_for()) != before:
            story.append((move.seat, news, game.view(None), game.waiting_for()))
    return story


def with_other_secrets(start, played, rng):
    """Each answer that nobody saw is dropped or changed, wherever the public log allows."""
    moves = [Move(each.question.seat, each.question.branch, each.value) for each in played]
    told, twin = public_log(start, moves), moves
    for index, (game, _, question, _) in reversed(list(enumerate(played))):
        if not game.is_public(question):
            other = [moves[index]._replace(value=by_hand(question, rng))]
            tried = [*twin[:index], *(other if question.blocking else ()), *twin[index + 1 :]]
            twin = tried if public_log(start, tried) == told else twin
    return moves, twin


def opening(start, most, rng):
    """A battle is left as a card is to be played, and before its deck is shuffled again."""
    played = list(islice(moments(start.clone(), by_hand, rng), most))
    cards = [
        index
        for index, (game, _, question, _) in enumerate(played)
        if tag(question.step) == "play_card"
        and [*map(tag, game.events(None))].count("deck_shuffled") == 1
    ]
    return played[: cards[-1] + 1] if cards else played


def other_cards(seen):
    """A shuffle that leaves the cards that were shown where they were, and moves the rest."""

    def shuffle(dice, roll_id, items):
        order = SHUFFLE(dice, roll_id, items)
        unseen = [item for item in order if item.partition("/")[0] not in seen]
        return tuple(item if item.partition("/")[0] in seen else unseen.pop() for item in order)

    return shuffle


def stored(chosen, seed, moves):
    table = Table(create_game(chosen, "Twins", seed=seed))
    with changing(table.id) as change:
        for move in moves:
            change.answer(question_for(change.play, move), move.value, move.seat)
    return table


def positions(table):
    return [table.game.open(entry).position for entry in table.entries()]


def shown(table, change):
    try:
        preview = preview_of(table, change)
    except (IllegalAnswer, Declined) as error:
        return repr(error)
    lines = [[line.event for line in part] for part in (preview.new, preview.gone)]
    later = [[p.what for p in part] for part in (preview.kept, preview.unfit, preview.waiting)]
    return lines, later, preview.after and preview.after.position


def previews(table, rng):
    entries = list(visible_entries(table.game))
    for place in rng.sample(range(len(entries)), min(6, len(entries))):
        changes = [Correction(kind, place, REASON) for kind in ("rewind", "strike")]
        if question := CorrectionPoint(table.game, entries[place]).to_amend:
            changes.append(Correction("amend", place, REASON, by_hand(question, rng)))
        yield from (shown(table, change) for change in changes)
    yield from (shown(table, edit) for _ in range(4) if (edit := any_edit(table, rng)))


def defaults_taken_back(table):
    """What the organiser has read, for each default that he can give and then take back."""
    for seat in table.play.waiting_for():
        with supposing():
            give_default(table, seat)
            with suppress(Declined):
                table.undo("organiser")
                yield table.story("organiser")[1:]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("example", MOVES)
def test_previews_and_defaults_that_are_taken_back_show_no_secret(db, example, seed):
    chosen, rng = find_setup(example, None), Random(f"{example}/{seed}")
    start = Game.start(*chosen, KeyedDice.from_seed(seed))
    *played, end = opening(start, MOVES[example], rng)
    moves, twin_moves = with_other_secrets(start, played, rng)
    cards = {"first_strike", *end.game.position.state.discards} if example == "baltic" else ()
    one = stored(chosen, seed, moves)
    with patch.object(KeyedDice, "shuffle", other_cards(cards)):
        other = stored(chosen, seed, twin_moves)
    assert positions(one) != positions(other)
    assert one.story("organiser") == other.story("organiser")

    assert list(defaults_taken_back(one)) == list(defaults_taken_back(other))
    StoredGame.objects.filter(id=other.id).update(dice_secret="another")
    assert list(previews(one, Random(seed))) == list(previews(other, Random(seed)))


@pytest.mark.parametrize("seed", SEEDS)
def test_whether_an_answer_can_be_taken_back_shows_no_secret_of_others(db, seed):
    """In one twin, two realms strike a secret deal whenever they can."""
    one, other, rng = Table.of_impetus(seed), Table.of_impetus(seed), Random(seed)
    plotters, outsiders, deals = ("corvenne", "dravia"), ("aldmark", "belcastro"), 0
    for _ in range(30):
        if one.play.view(None).phase == "diplomacy":
            allied = other.play.view(plotters[0]).secrets.secret_allies
            deal = {"kind": "break_alliance" if allied else "alliance", "other": plotters[1]}
            other.answer(plotters[0], {"deal": deal, "secret": True}, step="negotiate")
            if not allied:
                other.answer(plotters[1], True, step="answer_offer")
            deals += 1
        seat = rng.choice(one.play.waiting_for())
        taking_back = seat in outsiders and one.can_undo(seat) and rng.random() < 0.3
        for table in (one, other):
            table.undo(seat) if taking_back else table.answer(seat)
        for name in outsiders:
            assert one.can_undo(name) == other.can_undo(name)
            assert one.story(name) == other.story(name)
        if one.play.over:
            break
    assert deals
