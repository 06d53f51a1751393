"""A question's id is its meaning, never its position."""

from itertools import permutations

import msgspec
import pytest

from condotta.kernel.errors import StaleQuestion
from condotta.kernel.steps import Chapter
from condotta.kernel.values import Value
from tests.kernel.driving import answer, asked, fork, running, trail
from tests.kernel.toy import Bet, Note, Pick, Whisper


def ids_while_answering(game):
    ids = []
    while not game.over:
        ids.append(asked(game, "ann").id)
        answer(game, "ann")
    return ids


@pytest.mark.parametrize("order", list(permutations(["bob", "cat", "dan"])), ids="-".join)
def test_other_branches_answers_do_not_change_an_id_in_any_order(order):
    game = running(fork(a=[Pick("ann")], b=[Pick("bob")], c=[Pick("cat")], d=[Whisper("dan")]))
    before = asked(game, "ann")
    answer(game, *order, value=1)
    assert asked(game, "ann").id == before.id
    game.answer(before, 2)
    assert trail(game)[-1] == "ann 2"


def test_an_id_does_not_count_what_came_before_it():
    game = running(Note("more"), Pick("bob"), Pick("ann", "other"), Pick("ann"))
    answer(game, "bob", "ann")
    assert asked(game, "ann").id == asked(running(Pick("ann"), seed=2), "ann").id


def test_the_seat_the_step_its_fields_its_branch_and_the_chapter_all_change_the_id():
    games = [
        running(Pick("ann")),
        running(Pick("bob")),
        running(Whisper("ann")),
        running(Pick("ann", "other")),
        running(fork(a=[Pick("ann")])),
        running(fork(b=[Pick("ann")])),
        running(Chapter("two"), Pick("ann")),
    ]
    assert len({game.questions()[0].id for game in games}) == len(games)


def test_a_new_field_changes_an_id_only_where_it_differs_from_its_default():
    grown = msgspec.defstruct("Grown", [("haste", int, 0)], bases=(Pick,), tag="pick")
    before = asked(running(Pick("ann")), "ann").id
    assert asked(running(grown("ann")), "ann").id == before
    assert asked(running(grown("ann", haste=1)), "ann").id != before


def test_so_does_a_new_field_of_a_record_that_the_step_holds():
    record = msgspec.defstruct("Record", [("winner", str)], bases=(Value,))
    grown = msgspec.defstruct("Grown", [("kills", dict, {})], bases=(record,))
    held = [record("ann"), grown("ann"), grown("ann", {"bob": 1})]
    before, at_default, changed = (asked(running(Pick("ann", [each])), "ann").id for each in held)
    assert before == at_default != changed


def test_a_late_answer_cannot_agree_to_a_subject_that_has_changed():
    game = running(fork(a=[Bet("ann")], b=[Bet("bob")], c=[Bet("cat")]))
    at_no_stake = asked(game, "ann")
    answer(game, "bob", value={"coins": 0})
    assert asked(game, "ann").id == at_no_stake.id
    answer(game, "cat", value={"coins": 3})
    with pytest.raises(StaleQuestion):
        game.answer(at_no_stake, {"coins": 1})
    assert game.position.state.stake == 3


def test_repeats_of_a_question_are_counted():
    ids = ids_while_answering(running(Pick("ann"), Pick("ann"), Pick("ann")))
    keys, counts = zip(*(each.split(":") for each in ids), strict=True)
    assert (len(set(keys)), counts) == (1, ("0", "1", "2"))


def test_a_double_tap_does_not_answer_the_repeat():
    game = running(Pick("ann"), Pick("ann"))
    game.answer(first := asked(game, "ann"), 1)
    with pytest.raises(StaleQuestion):
        game.answer(first, 1)
    assert trail(game) == ["ann 1"]


def test_a_new_chapter_forgets_the_counts_but_gives_no_id_again():
    game = running(Pick("ann"), Chapter("two"), Pick("ann"), Chapter("three"))
    assert len(set(ids_while_answering(game))) == 2
    assert game.position.repeats == {}


def test_an_id_that_never_was_is_stale():
    with pytest.raises(StaleQuestion, match="no longer open"):
        running(Pick("ann")).question("nonsense:0")
