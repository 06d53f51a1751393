"""An answer is strictly read, and is applied whole or not at all."""

import pytest

from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine import saves
from condotta.kernel.engine.game import Game
from condotta.kernel.errors import IllegalAnswer, SetupError
from condotta.kernel.steps import Act, Claim
from tests.kernel.driving import answer, asked, running, trail
from tests.kernel.toy import TOY, Bet, Deal, Deck, Noted, Pick, Strike, Table


class Blunder(Act[Table], tag="blunder"):
    def run(self, table):
        table.hands.clear()
        raise ZeroDivisionError


def endless():
    loop = []
    loop.append(loop)
    return loop


def assert_refused(step, value, reason):
    game = running(step)
    before = saves.dumps(game)
    with pytest.raises(IllegalAnswer, match=reason):
        answer(game, "ann", value=value)
    assert saves.dumps(game) == before


@pytest.mark.parametrize("value", [True, False, 1.0, "1", [1], None, {}, object, endless()])
def test_only_a_whole_number_will_do_for_a_whole_number(value):
    assert_refused(Pick("ann"), value, "does not fit the question")


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        ({"coins": True}, "coins"),
        ({"coins": "1"}, "coins"),
        ({"coins": -1}, "coins"),
        ({"coins": 1, "doubled": 1}, "doubled"),
        ({"coins": 1, "tripled": True}, "unknown field `tripled`"),
        ({"doubled": True}, "missing required field `coins`"),
        ([1, True], "Expected `object`"),
    ],
)
def test_a_form_is_read_strictly_and_the_refusal_names_the_field(value, reason):
    assert_refused(Bet("ann"), value, reason)


def test_a_refusal_gives_its_reason_and_its_clause():
    assert_refused(Pick("ann"), 3, r"^That is not one of the choices\. \(toy\)$")
    assert_refused(Bet("ann"), {"coins": 6}, r"^The limit is 5\. \(toy\)$")


def test_a_field_with_a_default_may_be_left_out():
    game = running(Bet("ann"))
    answer(game, "ann", value={"coins": 4})
    assert game.position.state.stake == 4


def test_a_choice_has_options_and_a_form_has_fields():
    choice, form = asked(running(Pick("ann")), "ann"), asked(running(Bet("ann")), "ann")
    assert (choice.options, choice.form, choice.default) == ([0, 1, 2], None, 0)
    assert (form.options, form.default) == (None, {"coins": 0, "doubled": False})
    assert [field.name for field in form.form] == ["coins", "doubled"]


def test_an_answer_returns_only_what_it_brought_about():
    game = running(Pick("ann"), Pick("ann"))
    answer(game, "ann", value=1)
    assert [notice.event for notice in game.answer(asked(game, "ann"), 2)] == [Noted("ann 2")]


def test_a_rule_that_raises_leaves_the_game_as_it_was():
    game = running(Deal(), Pick("ann"), Claim("healer"), Strike("ann"), Blunder())
    before, question = saves.dumps(game), asked(game, "ann")
    with pytest.raises(ZeroDivisionError):
        game.answer(question, 1)
    assert saves.dumps(game) == before
    assert game.questions() == [question]


def test_a_clone_and_its_original_go_their_own_ways():
    game = running(Pick("ann"), Pick("bob"))
    clone = game.clone()
    answer(game, "ann", "bob", value=1)
    answer(clone, "ann", value=2)
    assert (trail(game), trail(clone)) == (["ann 1", "bob 1"], ["ann 2"])
    assert clone.events(None) == [Noted("ann 2")]


def test_a_set_up_with_errors_starts_no_game():
    with pytest.raises(SetupError, match="The deck is empty"):
        Game.start(TOY, Deck(0), KeyedDice.from_seed(1))
