import pytest

from tests.games.impetus.answers import HOLD, attack, call, lose, report, send, stand_siege, units
from tests.games.impetus.scenes import allied_battle, at_war, battle, invasion, with_allies
from tests.games.impetus.table import SEATS, Table

pytestmark = pytest.mark.clause("impetus/peace-decay")


def after_a_quiet_year(table=None):
    return (table or Table("spring", year=2)).set("red", idle=True)


def idle_next_year(table):
    table.state.season = "autumn"
    table.end_season(dice=[6, 1, 1, 1])
    return [seat for seat in SEATS if table.state.realms[seat].idle]


@pytest.mark.parametrize(("die", "most"), [(1, 9), (2, 9), (3, 9), (4, 8), (5, 8), (6, 8)])
def test_a_year_of_peace_costs_one_unit_on_a_low_die_and_two_on_a_high_one(die, most):
    table = after_a_quiet_year().turn("red", dice=[die]).by_default()
    assert len(table.red.army) == most
    sum_told = f"After a year of peace, Red may field {most} units = 10 listed − {10 - most}."
    assert sum_told in table.log()


def test_the_owner_picks_what_is_disbanded():
    table = after_a_quiet_year().turn("red", dice=[4]).red.does(lose(units("red", 2, 9)))
    assert table.state.reserve("red") == ("red-2", "red-9")


@pytest.mark.parametrize(("fielded", "left"), [(9, 8), (8, 8), (5, 5)])
def test_it_is_the_maximum_that_is_cut_not_the_army(fielded, left):
    table = after_a_quiet_year().field("red", *range(1, fielded + 1)).turn("red", dice=[6])
    assert len(table.by_default().red.army) == left


def test_the_die_is_rolled_in_his_first_turn_only():
    table = after_a_quiet_year().turn("red", dice=[1]).by_default().red.does(HOLD)
    assert table.turn("red").red.asked == ["give_orders"]


def test_attacked_before_that_turn_he_fights_at_full_size_and_still_rolls():
    table = battle(at_war(season="spring", year=2).set("blue", idle=True))
    assert table.view().sheet.defenders.vdt == 18
    table.fight(report("draw")).turn("blue", dice=[4]).by_default()
    assert len(table.blue.army) == 8


def test_the_cut_lifts_before_the_winters_recruits_and_never_adds_up():
    table = after_a_quiet_year().turn("red", dice=[6]).by_default().red.does(HOLD)
    assert "red" in idle_next_year(table)
    assert (len(table.red.army), table.red.peace_cut) == (10, 0)


def test_nobody_rolls_in_the_first_year():
    table = Table().start(dice=[6, 1, 1, 1]).pass_season()
    assert [realm.peace_cut for realm in table.state.realms.values()] == [0, 0, 0, 0]


def test_a_battle_spares_both_armies():
    assert idle_next_year(battle().fight(report("draw"))) == ["green", "yellow"]


def test_a_contingent_spares_its_sender_only_if_it_reached_the_table():
    assert idle_next_year(allied_battle().fight(report("draw", arrived=["green"]))) == ["yellow"]


def test_a_siege_spares_the_holder_of_an_empty_city():
    table = invasion(at_war().place(blue="b0")).blue.does(stand_siege(), dice=[6])
    assert idle_next_year(table) == ["green", "yellow"]


def test_a_token_unit_at_a_siege_spares_its_sender():
    table = with_allies().turn("red").red.does(call("yellow", "b1"))
    table.yellow.does(send(["yellow-7"])).red.does(attack("r2 b1"))
    table.blue.does(stand_siege(), dice=[6]).field("blue", *range(1, 11)).place(blue="b0")
    assert idle_next_year(table) == ["green"]
