from itertools import product

import pytest

from condotta.games.impetus.rules.battle.quick import quick_report
from condotta.games.impetus.rules.battle.results import ReportBattle
from tests.games.impetus.answers import DISPUTE, QUICK, ROLL_ARRIVALS, units
from tests.games.impetus.scenes import allied_battle, at_war, battle

pytestmark = pytest.mark.clause("impetus/quick-resolution")


def test_both_players_must_choose_it():
    table = battle().red.does(QUICK)
    assert table.blue.choices == ["Agree", "Fight it on the table"]
    table.blue.does(DISPUTE)
    assert table.log()[-1] == "Blue would rather fight on the table."
    assert (table.state.current_battle.disputed, table.red.asked) == (None, ["report_battle"])


def test_the_organiser_may_choose_it_alone_and_the_log_marks_it():
    table = battle().organiser.does(QUICK, dice=[6, 6, 1, 1, 1, 1])
    assert "Red routs Blue at B1, by quick resolution." in table.log()


def test_it_is_the_passive_answer():
    table = battle().by_default().by_default(dice=[1, 1, 1, 6, 6, 1])
    assert "Blue routs Red at B1, by quick resolution." in table.log()


def test_each_side_adds_two_dice_to_its_break_point():
    table = battle(at_war().field("blue", 1, 2, 3, 4)).fight(QUICK, dice=[1, 2, 1, 3, 3, 1])
    assert [line for line in table.log() if "totals" in line] == [
        "Quick resolution: Red totals 12 = 3 on the first two dice + its break point of 9.",
        "Quick resolution: Blue totals 11 = 6 on the first two dice + its break point of 5.",
    ]
    assert table.state.holders["b1"] == "red"


def test_losses_begin_after_the_unit_that_the_third_die_counts_to():
    """The loser's reach his break point, 9. The winner's stay within (9 - 1) / 2."""
    table = battle().fight(QUICK, dice=[4, 4, 5, 4, 3, 1])
    assert list(table.state.reserve("blue")) == units("blue", 2, 3, 4, 5)
    assert list(table.state.reserve("red")) == units("red", 6, 7, 8)
    assert table.red.prestige == 18 - 4


def test_they_go_round_to_the_head_of_the_list():
    table = battle().fight(QUICK, dice=[6, 6, 1, 1, 1, 6])
    assert list(table.state.reserve("blue")) == units("blue", 1, 2, 7, 8, 9, 10)
    assert (table.state.reserve("red"), table.red.prestige) == ((), 18 + 2)


def test_equal_totals_are_a_draw_that_costs_both_sides():
    table = battle().fight(QUICK, dice=[3, 4, 3, 5, 2, 6])
    assert "The battle of B1 is drawn, by quick resolution." in table.log()
    assert list(table.state.reserve("red")) == units("red", 4, 5)
    assert list(table.state.reserve("blue")) == units("blue", 7, 8, 9, 10)


def test_a_contingent_arrives_on_a_three_and_shares_the_kills_by_its_weight():
    table = allied_battle().fight(QUICK, dice=[3, 2, 6, 6, 1, 1, 1, 1])
    assert "Quick resolution: the contingent of Green never arrives." in table.log()
    assert any(line.endswith("its break point of 13.") for line in table.log())
    assert (table.red.prestige, table.yellow.prestige) == (18, 9 * 7 // 25)


def test_a_contingent_that_is_already_there_does_not_roll_again():
    table = allied_battle().red.does(ROLL_ARRIVALS, dice=[6, 1])
    assert table.fight(QUICK, dice=[1, 6, 6, 1, 1, 1, 1]).yellow.fought


@pytest.mark.parametrize("lines", [(1,), (1, 7), tuple(range(1, 11))])
def test_every_result_is_one_that_the_table_could_have_reported(lines):
    table = battle(at_war().field("blue", *lines))
    sheet, setup = table.view().sheet, table.state.setup
    for attack, defence, start in product(range(1, 7), repeat=3):
        dice = (attack, attack, start), (defence, defence, start)
        result = quick_report(setup, sheet.attackers, dice[0], sheet.defenders, dice[1])
        assert ReportBattle("red").objection(table.state, result) is None
        for side in (sheet.attackers, sheet.defenders):
            beaten = table.state.current_battle.winner(result) not in (None, side.seat)
            assert (side.lost_vd(setup, result.destroyed) >= side.break_point) == beaten
