"""Edits while a battle, a march, a call or a winter is pending."""

import pytest

from condotta.games.impetus.rules.edits.places import SetHolder, SetPosition, SetSiege
from condotta.games.impetus.rules.edits.realms import SetPrestige
from condotta.games.impetus.rules.edits.relations import SetAlliance, SetWar
from condotta.games.impetus.rules.movement.turn import BeginTurn
from tests.games.impetus.answers import (
    CONFIRM,
    HOLD,
    ROLL_ARRIVALS,
    attack,
    call,
    leave,
    move,
    report,
    stand_siege,
    units,
)
from tests.games.impetus.rules.edits.test_edits import army
from tests.games.impetus.scenes import allied_battle, at_war, battle, invasion, siege, with_allies
from tests.games.impetus.table import Table


@pytest.mark.parametrize(
    "edit", [(SetPrestige, "red", 4), (SetHolder, "y1", "green"), (SetWar, "red", "green", True)]
)
def test_an_edit_elsewhere_leaves_a_reported_battle_as_it_was(edit):
    table = battle().red.does(report("attacker_won"))
    waiting = table.blue.question().id
    assert table.edit(*edit).blue.question().id == waiting


def test_peace_calls_a_battle_off_and_everybody_goes_home():
    table = allied_battle().edit(SetWar, "red", "blue", False)
    assert "The battle of B1 is called off." in table.log()
    assert (table.state.battle, table.state.contingents, table.awaited) == (None, (), [])
    assert (table.red.at, table.blue.at) == ("r2", "b1")


def test_an_invasion_whose_defending_army_is_taken_away_is_met_anew():
    table = battle().edit(SetPosition, "blue", "b0")
    assert table.awaited == [("blue", "defend")]
    assert table.blue.does(stand_siege(), dice=[5]).state.holders["b1"] == "red"


def test_an_attack_on_a_city_that_is_given_to_the_attacker_ends_there():
    table = invasion().edit(SetHolder, "b1", "red")
    assert "The attack of Red at B1 goes no further." in table.log()
    assert (table.awaited, table.red.at, table.red.camped) == ([], "b1", False)


def test_other_units_set_a_report_aside_but_keep_the_arrivals_rolled():
    table = allied_battle().red.does(ROLL_ARRIVALS, dice=[6, 1])
    table.red.does(report("attacker_won", units("blue", 9)))
    table.edit(*army("blue", 1, 2, 3))
    assert table.awaited == [("red", "report_battle"), ("blue", "report_battle")]
    assert (table.state.current_battle.turn, table.state.contingent("yellow").arrived) == (1, True)


def test_a_contingent_goes_home_when_its_alliance_ends_and_the_battle_goes_on():
    table = allied_battle().edit(SetAlliance, "red", "yellow", False)
    assert [each.sender for each in table.state.contingents] == ["green"]
    assert table.game.waiting_for() == ["red", "blue"]


def test_a_call_lapses_with_the_alliance():
    table = with_allies().turn("red").red.does(call("yellow", "b1"))
    table.edit(SetAlliance, "red", "yellow", False)
    assert table.log()[-1] == "The call on Yellow for a contingent lapses."
    assert table.awaited == [("red", "give_orders")]


def test_a_plan_that_waits_for_leave_is_made_anew_and_the_leave_holds():
    table = at_war().place(red="r1").turn("red").red.does(move("r1 y2 r2"))
    table.edit(SetHolder, "g2", "blue").yellow.does(leave("grant"))
    assert table.red.does(move("r1 y2 r2")).red.at == "r2"


def test_leave_is_no_longer_asked_of_a_realm_that_has_lost_the_city():
    table = Table().place(red="r1").turn("red").red.does(move("r1 y2 r2"))
    assert table.edit(SetHolder, "y2", "red").awaited == [("red", "give_orders")]


def test_a_storms_losses_stand_when_the_attack_is_called_off():
    table = at_war(sea="r2-b1", season="autumn").turn("red")
    table.red.does(attack("r2 b1"), dice=[1, 2]).edit(SetWar, "red", "blue", False).by_default()
    assert (len(table.red.army), table.red.at, table.awaited) == (8, "r2", [])


def test_a_march_is_called_off_when_the_organiser_places_the_army():
    table = Table("autumn", sea="r0-r1").turn("red").red.does(move("r0 r1"), dice=[1, 2])
    table.edit(SetPosition, "red", "r2")
    assert "The march of Red is called off." in table.log()
    table.by_default()
    assert (len(table.red.army), table.red.at, table.awaited) == (8, "r2", [])


def test_a_beaten_army_that_the_organiser_places_need_not_retreat():
    table = battle().red.does(report("attacker_won")).blue.does(CONFIRM)
    assert table.awaited == [("blue", "choose_retreat")]
    assert table.edit(SetPosition, "blue", "b2").awaited == []


def test_an_assault_keeps_its_roll_when_the_siege_is_lengthened_and_lapses_when_it_is_lifted():
    table = siege().play(BeginTurn("red"), real_dice=True).red.does(HOLD)
    roll = table.red.question().id
    assert table.edit(SetSiege, "b1", "red", 2).red.question().id == roll
    assert table.edit(SetSiege, "b1", None, 0).awaited == []


def test_peace_in_winter_leaves_the_army_its_choice_of_quarters():
    table = siege(season="autumn").place(blue="b0").end_season()
    assert table.edit(SetWar, "red", "blue", False).awaited == [("red", "choose_quarters")]
    assert table.edit_refusal(SetSiege, "b1", "red", 1).startswith("winter-quarters")
