"""Blue has set up two fights. What the first costs it, the second's sheet loses too."""

import pytest

from condotta.games.mordheim.rules.records import Fight
from condotta.games.mordheim.rules.warbands.roster import Name
from tests.games.mordheim.answers import (
    CONFIRM,
    LOST,
    QUICK,
    WON,
    attack,
    decide_fate,
    enlist,
    find,
    light_roster,
    muster,
    promote,
    report,
    sell,
    throw,
    trade,
)
from tests.games.mordheim.organiser import edit
from tests.games.mordheim.scenes import flanked, two_fronts

pytestmark = pytest.mark.clause("mordheim/post-battle")

RANKS = ("hero", "hero", "follower", "follower")


def defending(listed="captain champion", kind="reikland", **setup):
    return two_fronts(flanked(**setup).ledger("blue", listed, kind))


def both_set_up(*roster, **setup):
    return defending(*roster, **setup).meet("red").meet("green")


def fell(models, **tallies):
    return report("attacker_won", models, **tallies)


def sheet(table):
    return [model.id for model in table.models("blue", "green")]


def rating(table):
    return table.state.fights["green"].lineups["blue"].rating


def test_a_dead_hero_leaves_the_sheet_and_takes_his_rating_with_him():
    table = both_set_up().agree(fell("blue-2"), dice=[1, 1, 1])
    assert sheet(table) == ["blue-1"]
    assert rating(table) == 5 + 20
    assert "B1: the line-up of Blue loses Champion." in table.log
    assert "Only models of the two line-ups" in table.green.refusal(fell("blue-2"))


def test_so_does_a_captive():
    table = both_set_up().agree(fell("blue-2"), dice=[6, 1])
    assert (sheet(table), rating(table)) == (["blue-1"], 5 + 20)


def test_one_who_recovers_stays():
    assert sheet(both_set_up().agree(fell("blue-2"), dice=[4, 1, 1])) == ["blue-1", "blue-2"]


def test_it_is_the_game_that_a_wounded_hero_misses():
    table = both_set_up().agree(fell("blue-2"), dice=[2, 3, 2, 1])
    assert (sheet(table), table.warrior("blue-2").misses) == (["blue-1"], 1)
    assert rating(table) == (5 + 20) + (5 + 8)
    table.blue.does(sell(0)).blue.does(trade()).agree(WON, "green", dice=[1])
    assert table.warrior("blue-2").misses == 0


def test_or_one_laid_up_by_a_find():
    table = both_set_up().agree(WON, dice=[1, 1]).blue.does(find(laid_up=["blue-2"]))
    assert sheet(table) == ["blue-1"]


def test_a_group_loses_as_many_as_died():
    table = both_set_up("vampire zombie*3", "undead")
    table.agree(fell("blue-2.1 blue-2.2"), dice=[1, 6, 1])
    assert sheet(table) == ["blue-1", "blue-2.1", "blue-2.2"]


def test_the_dismissed_leave_and_a_recruit_does_not_join():
    table = both_set_up().agree(WON, dice=[1, 2]).blue.does(sell(1))
    assert sheet(table.blue.does(trade("youngblood", dismissed={"blue-2": 1}))) == ["blue-1"]
    assert rating(table) == 5 + 20


def test_a_promoted_henchman_stays_as_a_hero():
    table = both_set_up("captain warrior").agree(fell("", experience={"blue-2": 1}), dice=[6, 6])
    table.blue.does(promote(), dice=[3, 3, 1, 1])
    assert [(m.id, m.hero) for m in table.models("blue", "green")] == [
        *(("blue-1", True), ("blue-3", True))
    ]


def test_the_successor_leads():
    table = both_set_up().agree(fell("blue-1"), dice=[1, 1, 1])
    assert table.state.fights["green"].lineups["blue"].leader == "blue-2"


def test_a_light_roster_loses_those_that_its_player_strikes_off():
    table = two_fronts().meet("red").meet("green").agree(WON)
    lines = {"type": "hero"}, {"type": "follower"}, {"type": "follower"}
    assert sheet(table.blue.does(light_roster(40, *lines))) == ["blue-1", "blue-3", "blue-4"]


def named(*names):
    return [{"type": kind, "name": name} for kind, name in zip(RANKS, names, strict=True)]


@pytest.mark.parametrize(
    "lines",
    [
        named("Hans", "", "", ""),
        named("A", "B", "C", "D"),
        [{"type": "hero"}, {"type": "hero"}, {"type": "follower", "count": 2}],
    ],
    ids=["one named", "all named", "regrouped"],
)
def test_but_nobody_who_is_only_renamed(lines):
    table = two_fronts().meet("red").meet("green").agree(WON).blue.does(light_roster(51, *lines))
    assert sheet(table) == ["blue-1", "blue-2", "blue-3", "blue-4"]


def test_a_new_name_in_place_of_one_who_fell_is_a_recruit():
    table = flanked()
    blue = table.state.warbands["blue"]
    blue.roster = blue.roster.amended("blue-2", name=Name("hero", "Otto"))
    two_fronts(table).meet("red").meet("green").agree(fell("blue-2"))
    table.blue.does(light_roster(51, *named("", "Karl", "", "")))
    assert sheet(table) == ["blue-1", "blue-3", "blue-4"]


@pytest.mark.parametrize(
    ("tag", "values"), [("remove_warrior", {}), ("set_condition", {"misses": 1})]
)
def test_the_organisers_edits_reach_it_too(tag, values):
    assert sheet(edit(both_set_up(), tag, warrior="blue-2", **values)) == ["blue-1"]


def test_another_deploys_if_only_late_models_are_left():
    table = two_fronts(flanked().ledger("blue", "captain champion").give_more("blue", 3))
    table.meet("red", dice=[1, 1]).meet("green", dice=[6, 1])
    table.agree(fell("blue-2"), dice=[1, 1, 1])
    assert (sheet(table), table.late("blue", "green")) == (["blue-1"], {})


def test_a_proposal_of_quick_resolution_does_not_keep_him_on():
    table = both_set_up().green.does(QUICK).agree(fell("blue-2"), dice=[1, 1, 1])
    assert sheet(table) == ["blue-1"]


def test_but_once_it_is_agreed_its_dice_are_rolled_for_those_who_lined_up():
    table = both_set_up("captain", real_dice=True).agree(QUICK, "green").agree(fell("blue-1"))
    assert sheet(table.blue.does(throw("roll_injury", 1, 1))) == ["blue-1"]


def test_a_game_that_is_reported_was_played_with_him():
    table = both_set_up().green.does(fell("blue-2")).agree(fell("blue-2"), dice=[1, 1, 1])
    assert sheet(table) == ["blue-1", "blue-2"]
    assert not Fight("red", "b2", disputed=table.state.fights["green"].report).is_unplayed


@pytest.mark.parametrize("proposed", [False, True])
def test_a_warband_that_starts_afresh_lines_up_again_and_has_its_sequence(proposed):
    table = both_set_up("captain")
    if proposed:
        table.green.does(QUICK)
    table.agree(fell("blue-1"), dice=[1, 1])
    assert (table.blue.asked, table.green.asked) == (["choose_kind"], [])
    table.blue.does(enlist("skaven")).blue.does(muster("assassin giant_rat*2"))
    assert sheet(table) == ["blue-2", "blue-3.1", "blue-3.2"]
    assert table.agree(LOST, "green", dice=[1, 2]).blue.asked == ["sell_wyrdstone"]


class TestAfterAWipeOut:
    def wiped_out(self):
        table = defending(real_dice=True).fight(fell("blue-1 blue-2")).meet("green")
        assert "blue" not in table.state.fights["green"].lineups
        assert (table.blue.asked, table.green.asked) == (["roll_injury"], [])
        return table

    def test_the_line_up_waits_for_the_injuries_and_has_only_the_survivors(self):
        table = self.wiped_out()
        table.blue.does(throw("roll_injury", 1, 1)).blue.does(throw("roll_injury", 4, 1))
        assert sheet(table.blue.does(trade())) == ["blue-2"]
        assert table.green.asked == ["report_fight"]

    def test_or_for_the_new_warband(self):
        table = self.wiped_out()
        table.blue.does(throw("roll_injury", 1, 1)).blue.does(throw("roll_injury", 1, 1))
        table.blue.does(enlist("skaven")).blue.does(muster("assassin giant_rat*2"))
        assert sheet(table) == ["blue-3", "blue-4.1", "blue-4.2"]

    def test_nor_does_a_captive_line_up_for_want_of_anybody_else(self):
        table = defending("captain").fight(fell("blue-1"), dice=[6, 1]).meet("green")
        assert "blue" not in table.state.fights["green"].lineups
        assert sheet(table.red.does(decide_fate("released")).blue.does(trade())) == ["blue-1"]

    def test_it_waits_for_a_sequence_that_has_not_begun(self):
        table = flanked().hand("blue", "hub").ledger("blue", "captain")
        two_fronts(table, yellow=attack("y2 hub")).fight(WON, "yellow", dice=[1])
        table.meet().red.does(fell("blue-1")).blue.does(CONFIRM).meet("green")
        table.blue.does(sell(0)).blue.does(trade(), dice=[1, 1])
        assert (table.blue.asked, table.green.asked) == (["choose_kind"], [])
