"""Forks, joins, spawned branches, lapsed steps and claims."""

import pytest

from condotta.kernel.errors import StaleQuestion
from condotta.kernel.steps import Abandon, Claim, Release, Steps
from condotta.kernel.values import ORGANISER
from tests.kernel.driving import answer, asked, fork, running, spawn, trail
from tests.kernel.toy import Note, Pick, Whisper


class Correct(Pick, tag="correct"):
    """Optional, but once taken up it must be finished."""

    blocking = False

    def then(self, table, number: int) -> Steps:
        return [Pick(self.seat)]


class Foregone(Pick, tag="foregone"):
    def forced(self, table):
        return 0


def test_steps_run_in_reading_order_until_one_asks():
    game = running(Note("a"), Note("b"), Pick("ann"), Note("c"))
    assert (trail(game), game.over) == (["a", "b"], False)
    answer(game, "ann", value=2)
    assert (trail(game), game.over) == (["a", "b", "ann 2", "c"], True)


def test_a_forced_answer_is_given_without_asking_even_when_it_is_zero():
    game = running(Foregone("ann"))
    assert (trail(game), game.over) == (["ann 0"], True)


def test_a_fork_asks_all_its_branches_at_once_and_joins_after_the_last():
    game = running(fork(a=[Pick("bob")], b=[Pick("ann")], then=[Note("joined")]), Note("after"))
    assert game.waiting_for() == ["ann", "bob"]
    answer(game, "ann")
    assert trail(game) == ["ann 0"]
    answer(game, "bob")
    assert trail(game) == ["ann 0", "bob 0", "joined", "after"]


@pytest.mark.parametrize("branches", [{}, {"a": []}], ids=["no branch", "an empty branch"])
def test_a_fork_with_nothing_to_wait_for_joins_at_once(branches):
    assert trail(running(fork(**branches, then=[Note("joined")]))) == ["joined"]


def test_an_inner_fork_joins_without_waiting_for_the_outer_one():
    east = fork(a=[Pick("ann")], b=[Pick("cat")], then=[Note("east")])
    west = fork(a=[Pick("bob")], b=[Pick("dan")], then=[Note("west")])
    game = running(fork(east=[east], west=[west], then=[Note("all")]))
    answer(game, "ann", "bob", "dan")
    assert trail(game) == ["ann 0", "bob 0", "dan 0", "west"]
    answer(game, "cat")
    assert trail(game)[4:] == ["cat 0", "east", "all"]


def test_one_answer_can_join_many_levels_of_forks_innermost_first():
    step = Pick("ann")
    for level in range(20):
        step = fork(inner=[step], then=[Note(str(level))])
    game = running(step)
    answer(game, "ann")
    assert trail(game) == ["ann 0", *map(str, range(20))]


def test_optional_questions_come_last_and_are_never_waited_for():
    game = running(fork(talk=[Whisper("ann")], play=[Pick("bob")]))
    assert [(q.seat, q.blocking) for q in game.questions()] == [("bob", True), ("ann", False)]
    assert game.waiting_for() == ["bob"]


def test_an_optional_question_closes_with_its_fork_and_takes_its_later_steps_with_it():
    game = running(fork(talk=[Whisper("ann"), Note("never")], play=[Pick("bob")]), Pick("cat"))
    whisper = asked(game, "ann")
    answer(game, "bob")
    assert [question.seat for question in game.questions()] == ["cat"]
    assert trail(game) == ["bob 0"]
    with pytest.raises(StaleQuestion):
        game.answer(whisper, 0)


def test_an_inner_fork_closes_only_its_own_optional_questions():
    inner = fork(talk=[Whisper("ann")], play=[Pick("bob")], then=[Pick("dan")])
    game = running(fork(inner=[inner], talk=[Whisper("cat")]))
    answer(game, "bob")
    assert [question.seat for question in game.questions()] == ["dan", "cat"]


def test_an_optional_question_that_leads_to_a_blocking_one_holds_the_fork():
    game = running(fork(correct=[Correct("ann")], play=[Pick("bob")]))
    answer(game, "ann", "bob")
    assert game.waiting_for() == ["ann"]


def test_the_organisers_optional_questions_are_listed_only_for_the_organiser():
    game = running(fork(organiser=[Correct(ORGANISER)], play=[Pick("bob")]))
    assert [question.seat for question in game.questions()] == ["bob"]
    game.answer(game.question(asked(game, ORGANISER).id), 0)
    assert game.waiting_for() == ["bob", ORGANISER]


def test_a_spawner_goes_on_at_once_and_the_fork_waits_for_what_it_spawned():
    spawner = spawn(extra=[Pick("cat")], then=[Note("went on")])
    game = running(fork(a=[Pick("ann"), spawner, Note("and on")], then=[Note("joined")]))
    answer(game, "ann")
    assert (trail(game), game.waiting_for()) == (["ann 0", "went on", "and on"], ["cat"])
    answer(game, "cat")
    assert trail(game)[3:] == ["cat 0", "joined"]


def test_only_a_branch_of_a_fork_can_spawn():
    with pytest.raises(ValueError, match="Only a branch of a fork"):
        running(spawn(extra=[Pick("cat")]))


def test_two_live_branches_cannot_share_a_name():
    with pytest.raises(ValueError, match="main/a"):
        running(fork(a=[Pick("ann")], b=[spawn(a=[Pick("cat")])]))


def test_a_step_that_has_lapsed_is_never_asked():
    game = running(Note("bids closed"), Pick("ann", "bids"), Note("next"))
    assert (trail(game), game.over) == (["bids closed", "next"], True)


def test_a_waiting_step_is_dropped_when_it_lapses_and_its_branch_goes_on():
    game = running(fork(a=[Pick("ann", "bids"), Pick("cat")], b=[Pick("bob"), Note("bids closed")]))
    answer(game, "bob")
    assert game.waiting_for() == ["cat"]


def test_a_second_claimant_waits_until_the_first_releases():
    holder = [Claim("healer"), Pick("ann"), Release("healer"), Pick("cat")]
    game = running(fork(a=holder, b=[Claim("healer"), Pick("bob")]))
    assert [question.seat for question in game.questions()] == ["ann"]
    answer(game, "ann")
    assert game.waiting_for() == ["cat", "bob"]


def test_a_claim_ends_with_its_branch_and_passes_to_one_claimant_at_a_time():
    game = running(fork(**{seat: [Claim("healer"), Pick(seat)] for seat in ("dan", "ann", "bob")}))
    for seat in ("dan", "ann", "bob"):
        assert game.waiting_for() == [seat]
        answer(game, seat)
    assert game.over


def test_claims_on_different_things_do_not_wait_and_nor_does_a_claim_made_twice():
    twice = [Claim("healer"), Claim("healer"), Pick("ann")]
    assert running(fork(a=twice, b=[Claim("smith"), Pick("bob")])).waiting_for() == ["ann", "bob"]


def test_a_claim_is_held_through_the_holders_own_fork():
    holder = [Claim("healer"), fork(x=[Pick("ann")], y=[Pick("cat")])]
    game = running(fork(a=holder, b=[Claim("healer"), Pick("bob")]))
    answer(game, "ann")
    assert game.waiting_for() == ["cat"]
    answer(game, "cat")
    assert game.waiting_for() == ["bob"]


def test_an_optional_branch_that_closes_gives_up_its_claim():
    first = fork(talk=[Claim("healer"), Whisper("ann")], play=[Pick("bob")])
    game = running(first, Claim("healer"), Pick("cat"))
    answer(game, "bob")
    assert game.waiting_for() == ["cat"]


def test_only_its_holder_can_release_a_claim():
    holder = [Claim("healer"), Pick("ann")]
    with pytest.raises(ValueError, match="does not hold"):
        running(fork(a=holder, b=[Release("healer"), Pick("bob")]))


def test_a_deadlock_of_claims_is_an_error_and_not_a_game_that_hangs():
    with pytest.raises(ValueError, match="wait for each other"):
        running(Claim("healer"), fork(child=[Claim("healer"), Pick("ann")]))


def test_a_branch_cannot_spawn_another_under_its_own_name():
    with pytest.raises(ValueError, match="Two branches"):
        running(fork(a=[spawn(then=[Pick("ann")], a=[Pick("bob")])]))


def test_abandoning_ends_the_other_branches_of_the_fork_however_deep_and_no_others():
    table = fork(a=[Pick("ann")], b=[Pick("bob")], then=[Note("played")])
    fight = fork(table=[table], concede=[Pick("cat"), Abandon(), Note("left")], then=[Note("over")])
    game = running(fork(east=[fight], west=[Pick("dan")]))
    answer(game, "cat")
    assert (trail(game), game.waiting_for()) == (["cat 0", "left", "over"], ["dan"])


def test_an_abandoned_branch_gives_up_its_claims():
    fight = fork(table=[Claim("pen"), Pick("ann")], concede=[Pick("cat"), Abandon()])
    game = running(fork(east=[fight], west=[Claim("pen"), Pick("dan")]))
    assert game.waiting_for() == ["ann", "cat"]
    answer(game, "cat")
    assert game.waiting_for() == ["dan"]
