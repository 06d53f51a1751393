"""Blue defends twice, and its roster changes while the other fight is under way."""

import pytest

from tests.games.mordheim.answers import (
    CONFIRM,
    LOST,
    WON,
    attack,
    decide_fate,
    enlist,
    muster,
    promote,
    report,
    sell,
    trade,
    wish,
)
from tests.games.mordheim.scenes import flanked, two_fronts

pytestmark = pytest.mark.clause("mordheim/post-battle")


def defending(listed="captain champion", kind="reikland", **facts):
    return two_fronts(flanked().ledger("blue", listed, kind, **facts))


def both_set_up(*roster, **facts):
    return defending(*roster, **facts).meet("red").meet("green")


def fell(models, **tallies):
    return report("attacker_won", models, **tallies)


def both_played(table, first, second, *, dice):
    """The second game is reported before the first one's injuries are rolled."""
    return table.green.does(second).agree(first, dice=dice).blue.does(CONFIRM, "green")


def test_each_game_has_its_sequence_one_at_a_time_in_the_order_reported():
    table = flanked().hand("blue", "hub").ledger("blue", "captain")
    two_fronts(table, yellow=attack("y2 hub")).fight(WON, "yellow", dice=[1])
    table.fight(WON, "green").fight(WON, "red")
    played = []
    for next_die in ([1], [1], []):
        assert table.blue.asked == ["sell_wyrdstone"]
        played.append(table.blue.post_battle.fight)
        table.blue.does(sell(0)).blue.does(trade(), dice=next_die)
    assert played == ["yellow", "green", "red"]
    assert (table.warrior("blue-1").experience, table.blue.roster.shards) == (23, 3)


def test_a_later_fight_lines_up_the_roster_as_the_earlier_one_left_it():
    table = defending(gold=25).fight(fell("blue-2"), dice=[1, 1, 1])
    table.blue.does(sell(0)).blue.does(trade("warrior")).meet("green")
    assert [model.name.type for model in table.models("blue", "green")] == ["captain", "warrior"]


def test_a_hero_who_has_died_since_the_line_up_rolls_for_nothing():
    table = both_played(both_set_up(), fell("blue-2"), fell("blue-2"), dice=[1, 1, 1])
    table.blue.does(sell(0)).blue.does(trade(), dice=[1])
    assert (table.warrior("blue-1").experience, table.blue.asked) == (22, ["sell_wyrdstone"])


def test_one_who_has_been_dismissed_since_does_not_explore_and_is_owed_no_upkeep():
    table = both_set_up("captain champion ogre", gold=30).agree(WON, dice=[1, 2])
    table.agree(WON, "green").blue.does(sell(0)).blue.by_default("pay_upkeep")
    table.blue.does(trade(dismissed={"blue-2": 1, "blue-3": 1}), dice=[1])
    assert table.blue.does(sell(0)).blue.asked == ["trade"]


def test_a_group_rolls_for_no_more_models_than_it_has_left():
    group = "blue-2.1 blue-2.2 blue-2.3"
    table = both_set_up("vampire zombie*3", "undead")
    both_played(table, fell(group), fell(group), dice=[1, 1, 6, 1])
    table.blue.does(sell(0)).blue.does(trade(), dice=[1, 1])
    assert table.warrior("blue-2") is None


def test_a_henchman_promoted_since_takes_nothing_from_the_other_game():
    table = both_set_up("captain warrior").agree(fell("", experience={"blue-2": 1}), dice=[6, 6])
    table.agree(fell("blue-2"), "green").blue.does(promote(), dice=[3, 3, 1, 1])
    table.blue.does(sell(0)).blue.does(trade(), dice=[1])
    assert table.warrior("blue-3").experience == 2


def test_a_successor_is_not_the_winning_leader_of_a_game_that_he_did_not_lead():
    table = both_played(both_set_up(), fell("blue-1"), LOST, dice=[1, 1, 1])
    table.blue.does(sell(0)).blue.does(trade(), dice=[1, 2])
    assert (table.blue.roster.leader, table.warrior("blue-2").experience) == ("blue-2", 10)


def test_a_game_that_the_fallen_vampire_still_led_does_not_bring_a_new_one():
    table = both_set_up("vampire necromancer", "undead", gold=200)
    both_played(table, fell("blue-1"), WON, dice=[1, 1, 1])
    table.blue.does(sell(0)).blue.does(trade(), dice=[1]).blue.does(sell(0))
    assert "cannot take on that type" in table.blue.refusal(trade("vampire"))


@pytest.mark.parametrize("depth", ["ledger", "light"])
def test_a_warband_made_anew_has_no_sequence_for_a_game_that_the_old_one_played(depth):
    spoils = report("defender_won", gold={"blue": 999})
    table = both_played(both_set_up("captain"), fell("blue-1"), spoils, dice=[1, 1])
    table.blue.does(enlist("skaven", depth)).blue.by_default()
    assert table.blue.asked == []
    assert table.blue.roster.gold <= 500


def test_a_fight_waits_to_line_up_a_warband_that_is_starting_afresh():
    table = defending("captain").fight(fell("blue-1"), dice=[1, 1]).meet("green")
    assert (table.blue.asked, table.green.asked) == (["choose_kind"], [])
    table.blue.does(enlist("skaven")).blue.does(muster("assassin giant_rat*2"))
    assert len(table.models("blue", "green")) == 3
    assert table.agree(WON, "green", dice=[1]).blue.asked == ["sell_wyrdstone"]


def lined_up(table):
    return [model.id for model in table.meet("green").models("blue", "green")]


def test_a_captive_lines_up_for_no_other_fight_and_the_table_is_warned():
    table = defending().fight(fell("blue-2"), dice=[6, 1])
    warning = "The fallen of Blue sit out until their fate is known: Champion."
    assert warning in table.green.advice(wish())
    assert lined_up(table) == ["blue-1"]


def test_a_captive_who_is_freed_lines_up_again():
    table = (
        defending().fight(fell("blue-2"), dice=[6, 1]).red.does(decide_fate("released"), dice=[1])
    )
    assert lined_up(table) == ["blue-1", "blue-2"]


def test_the_fallen_sit_out_until_their_injuries_are_rolled():
    table = flanked(real_dice=True).ledger("blue", "captain champion warrior*3")
    two_fronts(table).fight(fell("blue-2 blue-3.1"))
    assert table.blue.asked == ["state_wishes", "roll_for_henchmen"]
    assert lined_up(table) == ["blue-1", "blue-3.1", "blue-3.2"]
