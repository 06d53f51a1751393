import pytest

from tests.games.mordheim.answers import FORFEIT, LOST, WON, absence, attack, watch, wish
from tests.games.mordheim.scenes import invasion, ledger, two_fronts
from tests.games.mordheim.table import Table

pytestmark = pytest.mark.clause("mordheim/defend-or-forfeit")


def test_an_absent_defender_loses_the_area_and_the_attacker_takes_his_income_there():
    table = invasion().blue.does(FORFEIT, dice=[3, 4])
    assert (table.holders("b2"), table.awaited) == (["red"], [("red", "revise_roster")])
    assert "Red plays no game this turn, and takes its income at B2." in table.log


def test_an_absent_attackers_attack_lapses_and_the_watcher_takes_his_income():
    table = Table().declare(red=attack("r2 b2"), blue=watch("b1")).red.does(FORFEIT, dice=[3, 4])
    assert (table.holders("b2"), table.red.at) == (["blue"], "r2")
    assert table.awaited == [("blue", "revise_roster")]


def test_nobody_gains_experience_or_a_winners_die():
    table = invasion(ledger()).blue.does(FORFEIT, dice=[3, 4])
    assert [line.experience for line in table.red.roster.warriors] == [20, 8, 0]


def test_one_who_had_another_game_gets_no_income_for_being_stood_up():
    table = two_fronts().red.does(FORFEIT).fight(LOST, "green")
    assert table.awaited == [("green", "fall_back")]


def test_one_who_is_stood_up_twice_takes_one_income():
    table = two_fronts().red.does(FORFEIT).green.does(FORFEIT, dice=[3, 4])
    assert table.leave_rosters().state.turn == 2


def test_the_area_goes_to_the_first_attacker_whom_the_second_must_fight():
    table = Table().declare(red=attack("r2 b2"), green=attack("g2 b2")).blue.does(FORFEIT)
    assert table.state.fights["green"].defender == "red"


@pytest.mark.parametrize(
    ("ruling", "holder", "paid"),
    [("defender_absent", "red", "red"), ("attacker_absent", "blue", "blue")],
)
def test_the_organiser_says_who_is_at_fault(ruling, holder, paid):
    table = invasion().organiser.does(absence(ruling), dice=[3, 4])
    assert (table.holders("b2"), table.awaited) == ([holder], [(paid, "revise_roster")])


def test_with_nobody_at_fault_nothing_changes():
    table = invasion().organiser.does(absence("nobody_at_fault"))
    assert (table.holders("b2"), table.red.at, table.state.turn) == (["blue"], "r2", 2)


def test_a_player_may_forfeit_only_until_the_fight_is_set_up():
    table = invasion().red.does(wish())
    assert (table.red.offered, table.blue.offered) == (["forfeit"], ["forfeit"])
    table.blue.does(wish())
    assert (table.red.offered, table.blue.offered) == ([], [])


def test_the_organisers_ruling_voids_a_report_that_is_not_yet_confirmed():
    table = invasion().meet().red.does(WON).organiser.does(absence("nobody_at_fault"))
    assert (table.holders("b2"), table.state.turn) == (["blue"], 2)
