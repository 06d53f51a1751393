"""Playing in place is the same game, only quicker."""

from random import Random

import pytest

from condotta.formats.setups import find_setup
from condotta.kernel.dice import SeededDice
from condotta.kernel.engine import saves
from condotta.kernel.engine.game import Game
from condotta.kernel.engine.playout import Playout
from condotta.kernel.errors import IllegalAnswer
from tests.kernel.driving import asked, running, trail
from tests.kernel.toy import Pick, Strike


@pytest.mark.parametrize("example", ["impetus", "mordheim", "baltic"])
def test_the_same_answers_bring_the_same_news_and_the_same_end(example):
    game, rng = Game.start(*find_setup(example), SeededDice("1")), Random(1)
    playout = Playout.of(game)
    while not game.over:
        question = playout.questions()[0]
        answer = question.pick(rng)
        assert playout.play(question, answer) == game.answer(game.questions()[0], answer)
    assert playout.over
    assert playout.position.state == game.position.state


def test_neither_the_game_nor_a_clone_is_changed():
    game = running(Pick("ann"), Pick("ann"))
    before, playout = saves.dumps(game), Playout.of(game)
    twin = playout.clone()
    playout.answer(asked(playout, "ann"), 1)
    twin.answer(asked(twin, "ann"), 2)
    assert (trail(playout), trail(twin), saves.dumps(game)) == (["ann 1"], ["ann 2"], before)


def test_an_illegal_answer_is_refused():
    playout = Playout.of(running(Pick("ann")))
    with pytest.raises(IllegalAnswer):
        playout.answer(asked(playout, "ann"), 99)
    assert trail(playout) == []


def test_a_search_can_bring_dice_of_its_own():
    game = running(Pick("ann"), Strike("ann", 10))
    playouts = [Playout.of(game, SeededDice(seed)) for seed in "aab"]
    first, again, other = (each.answer(asked(each, "ann"), 1) for each in playouts)
    assert first == again != other
