"""A battle on the plain pages."""

from random import Random

import pytest

from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from tests.club.table import Table
from tests.web.visiting import Browser, host

pytestmark = pytest.mark.django_db


def test_the_creation_page_offers_the_table():
    assert 'name="played" value="table"' in host().get("/new/baltic").text


@pytest.mark.parametrize("played", ["online", "table"])
def test_a_battle_of_one_turn_is_shown_throughout_and_ends_in_a_draw(played):
    ruleset, setup = find_setup("baltic-mercenaries", 3)
    short = LoadedSetup(ruleset, setup.customised({}, {"played": played, "turn_limit": 1}))
    table = Table(create_game(short, "Battle", seed=1))
    browsers, rng = {seat: Browser(table, seat) for seat in table.play.seats}, Random(1)
    while questions := table.play.questions():
        assert questions[0].id in browsers[questions[0].seat].page()
        table.answer(questions[0].seat, questions[0].sample(rng))
    assert "nobody wins." in browsers["riga"].page()
