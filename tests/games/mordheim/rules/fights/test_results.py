"""Reports, disputes and the organiser's word."""

import pytest

from condotta.kernel.errors import StaleQuestion
from tests.games.mordheim.answers import CONFIRM, DISPUTE, LOST, WON, report
from tests.games.mordheim.scenes import invasion, ledger

pytestmark = pytest.mark.clause("mordheim/fight-result")

ALL_OF_BLUE = "blue-1 blue-2 blue-3 blue-4"


def set_up():
    """Red's champion, `red-2`, is late."""
    return invasion(ledger().give_more("red", 3)).meet(dice=[1, 6, 1, 1, 1])


def won(out="", **details):
    return report("attacker_won", out, **details)


@pytest.mark.parametrize(("author", "reader"), [("red", "blue"), ("blue", "red")])
def test_either_side_reports_and_the_other_confirms(author, reader):
    table = getattr(invasion().meet(), author).does(WON)
    assert table.awaited == [(reader, "review_report")]
    assert getattr(table, reader).does(CONFIRM).leave_rosters().holders("b2") == ["red"]


def test_after_a_dispute_both_are_asked_again():
    table = invasion().meet().red.does(WON).blue.does(DISPUTE)
    assert table.awaited == [("red", "report_fight"), ("blue", "report_fight")]
    assert table.state.fights["red"].disputed.outcome == "attacker_won"
    assert table.agree(LOST).leave_rosters().holders("b2") == ["blue"]


def test_a_late_tap_cannot_confirm_a_different_report():
    table = invasion().meet().red.does(LOST)
    first = table.blue.question()
    table.blue.does(DISPUTE).red.does(WON)
    with pytest.raises(StaleQuestion):
        table.game.answer(first, True)


@pytest.mark.parametrize("said", [[], [("red", LOST)], [("red", LOST), ("blue", DISPUTE)]])
def test_the_organisers_word_needs_no_confirming_whenever_it_comes(said):
    table = invasion().meet()
    for seat, answer in said:
        getattr(table, seat).does(answer)
    assert table.organiser.does(WON).leave_rosters().holders("b2") == ["red"]


@pytest.mark.parametrize(
    ("told", "reason"),
    [
        (won("green-1"), "Only models of the two line-ups can be out of action"),
        (won("blue-1 blue-1"), "and only once"),
        (won(arrived="red-1"), "Only a model that was late can arrive."),
        (won("red-2"), "A model that never arrived cannot be out of action."),
        (report("defender_won", ALL_OF_BLUE), "every model out of action cannot have won"),
        (won("red-1 red-3.1 red-3.2 red-3.3"), "every model out of action cannot have won"),
        (won("blue-1", kills={"red-1": 2}), "more enemies out of action than the enemy lost"),
        (won("blue-1", kills={"red-2": 1}), "Only those who took part"),
        (won(experience={"red-2": 1}), "Only those who took part"),
        (won(kills={"red-1": -1}), "No figure of a report can be less than 0."),
        (won(gold={"red": -1}), "No figure of a report can be less than 0."),
        (won(shards={"red": 21}), "up to 20 shards"),
        (won(gold={"green": 5}), "A scenario gives a warband"),
        (report("victory"), "does not fit the question"),
    ],
)
def test_an_impossible_report_is_refused_from_player_and_organiser_alike(told, reason):
    table = set_up()
    assert reason in table.red.refusal(told)
    assert reason in table.organiser.refusal(told)


def test_the_opponent_reads_the_whole_report_before_he_confirms_it():
    table = set_up().red.does(won("blue-3 red-3.2", kills={"red-1": 1}, shards={"red": 2}))
    assert table.blue.advice(CONFIRM) == [
        "Red wins, and takes B2.",
        "Out of action for Red: Warrior #2.",
        "Never arrived for Red: Champion.",
        "Further experience for Red: Captain +1.",
        "Red carries 2 shards of wyrdstone and 0 gold crowns off the table.",
        "Out of action for Blue: Follower.",
    ]
