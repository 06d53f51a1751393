"""Each army has VDT 18 and breaks at 9. Lines 1 and 2 are worth 3, 3 to 6 two, and the rest one."""

import pytest

from condotta.games.impetus.rules.battle.contradictions import contradictions
from condotta.games.impetus.rules.records import Report
from condotta.kernel.words import ENGLISH
from tests.games.impetus.answers import units
from tests.games.impetus.scenes import allied_battle, battle

pytestmark = pytest.mark.clause("impetus/field-battle")

NINE, EIGHT = (2, 3, 4, 5), (3, 4, 5, 6)


def warnings(table, outcome, lost, break_points=None, **details):
    destroyed = tuple(unit for seat, lines in lost.items() for unit in units(seat, *lines))
    report, sheet = Report(outcome, destroyed, **details), table.view().sheet
    found = contradictions(table.state.setup, sheet, report, break_points or {})
    return list(map(ENGLISH.render, found))


@pytest.mark.parametrize(
    ("outcome", "lost", "no_rout"),
    [
        ("attacker_won", {"red": EIGHT, "blue": NINE}, False),
        ("defender_won", {"red": NINE}, False),
        ("attacker_won", {"red": NINE, "blue": NINE}, False),
        ("attacker_won", {"blue": EIGHT}, True),
        ("draw", {"red": EIGHT, "blue": EIGHT}, False),
        ("draw", {"red": NINE, "blue": NINE}, False),
        ("quick", {"red": NINE}, False),
    ],
)
def test_a_result_that_fits_the_losses_draws_no_warning(outcome, lost, no_rout):
    assert warnings(battle(), outcome, lost, no_rout=no_rout) == []


@pytest.mark.parametrize("no_rout", [False, True])
def test_the_winner_is_the_one_who_broke(no_rout):
    assert warnings(battle(), "attacker_won", {"red": NINE}, no_rout=no_rout) == [
        "Red is named the winner, but its army broke: 9 VD lost, and it breaks at 9."
    ]


def test_the_routed_army_did_not_break():
    assert warnings(battle(), "attacker_won", {"blue": EIGHT}) == [
        "Blue is named as routed, but did not break: 8 VD lost, and it breaks at 9. Did it concede?"
    ]


@pytest.mark.parametrize(("outcome", "no_rout"), [("draw", False), ("attacker_won", True)])
def test_an_army_broke_and_no_rout_is_reported(outcome, no_rout):
    assert warnings(battle(), outcome, {"blue": NINE}, no_rout=no_rout) == [
        "No rout is reported, but the army of Blue broke: 9 VD lost, and it breaks at 9."
    ]


def test_the_tables_own_break_point_counts():
    assert warnings(battle(), "attacker_won", {"blue": EIGHT}, {"blue": 8}) == []


def test_a_contingent_that_arrived_raises_the_break_point_until_its_commander_falls():
    table, arrived = allied_battle(), ("green",)
    [warning] = warnings(table, "attacker_won", {"blue": NINE}, arrived=arrived)
    assert "9 VD lost, and it breaks at 13." in warning
    # 8 and the commander's 3 are lost, and 4 more as his contingent leaves.
    assert warnings(table, "attacker_won", {"blue": EIGHT, "green": [2]}, arrived=arrived) == []
