import json
from random import Random

import msgspec
import pytest

import condotta
from condotta.kernel.engine.saves import event_type
from condotta.kernel.ruleset import installed
from condotta.kernel.values import plain
from tests.released import fixtures
from tests.released.surface import surface

RECORD = "Add it with: python -m tests.released.record"


def test_every_tag_has_a_fixture():
    assert fixtures.wanted_saves() - {*fixtures.read(fixtures.SAVES)} == set(), RECORD
    assert {*fixtures.wanted_specimens()} - {*fixtures.read(fixtures.SPECIMENS)} == set(), RECORD


@pytest.mark.parametrize("name", fixtures.read(fixtures.SAVES))
def test_a_save_opens_on_its_step_and_plays_to_the_end(name):
    game, rng = condotta.loads(fixtures.read(fixtures.SAVES)[name]), Random(name)
    questions = (*game.questions(), *game.questions("organiser"))
    [question, *_] = (q for q in questions if name.endswith(f"/{q.step.__struct_config__.tag}"))
    game.answer(question, question.sample(rng))
    while not game.over:
        question = game.questions()[0]
        game.answer(question, question.sample(rng))
    assert list(game.scores()) == game.seats


@pytest.mark.parametrize("name", fixtures.read(fixtures.SAVES))
def test_a_question_keeps_the_id_that_it_was_released_with(name):
    pinned = json.loads(fixtures.IDS.read_text())
    assert name in pinned, RECORD
    assert set(pinned[name]) <= set(fixtures.question_ids(fixtures.read(fixtures.SAVES)[name]))


def test_every_step_and_event_that_was_stored_is_read_whole():
    for name, stored in fixtures.read(fixtures.SPECIMENS).items():
        ruleset, family, _ = name.split("/")
        kind = (
            event_type(installed()[ruleset])
            if family == "event"
            else fixtures.wanted_specimens()[name]
        )
        assert stored.items() <= plain(msgspec.convert(stored, kind, str_keys=True)).items(), name


def test_nothing_is_removed_from_the_public_surface_or_added_unawares():
    promised, offered = {*fixtures.SURFACE.read_text().splitlines()}, {*surface()}
    assert promised - offered == set(), "A program written against a release relies on these."
    assert offered - promised == set(), RECORD
