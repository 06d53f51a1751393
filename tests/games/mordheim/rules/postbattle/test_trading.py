"""Recruits, veterans and gear."""

import pytest

from condotta.games.mordheim.rules.warbands.roster import Item
from tests.games.mordheim.answers import trade
from tests.games.mordheim.scenes import at_market, ledger

pytestmark = pytest.mark.clause("mordheim/post-battle")

SWORD, BOW = Item("sword", 10), Item("long bow", 15)


def armed():
    table = ledger("captain champion warrior*3 ogre", gold=100, stash=(BOW,))
    return at_market(table.amend("red-1", gear=(SWORD, BOW)).amend("red-3", gear=(BOW,)))


def veterans(experience, *dice):
    table = ledger("captain warrior*2", gold=200)
    return at_market(table.amend("red-2", experience=experience, gear=(SWORD,)), dice=dice)


def purchase(owner, gear="sword", price=10):
    return {"owner": owner, "gear": gear, "price": price}


def handover(item, to):
    return {"item": item, "to": to}


def test_a_recruit_comes_with_his_starting_experience():
    table = armed().red.does(trade("champion warrior*2"))
    assert (table.warrior("red-5").experience, table.red.roster.gold) == (8, 100 - 35 - 50)


def test_part_of_a_group_may_be_dismissed():
    assert armed().red.does(trade(dismissed={"red-3": 2})).warrior("red-3").count == 1


def test_a_hero_may_be_dismissed_and_replaced_at_once():
    table = at_market(ledger("captain champion champion warrior", gold=35))
    assert "Champion: a warband may have at most 2." in table.red.refusal(trade("champion"))
    table.red.does(trade("champion", dismissed={"red-2": 1}))
    assert [line.id for line in table.red.roster.warriors] == ["red-1", "red-3", "red-4", "red-5"]


def test_promoted_henchmen_count_towards_the_six_heroes():
    table = ledger("captain champion champion youngblood warrior warrior", gold=99)
    table.amend("red-5", rank="hero").amend("red-6", rank="hero")
    assert "at most 6 heroes" in at_market(table).red.refusal(trade("youngblood"))


class TestVeterans:
    def test_a_roll_of_seven_allows_two_into_a_group_with_three_experience(self):
        table = veterans(3, 3, 4)
        assert table.red.refusal(trade(veterans={"red-2": 3})) == (
            "recruits: Those veterans would have 9 experience, and only 7 is on offer."
        )
        table.red.does(trade(veterans={"red-2": 2}))
        assert (table.warrior("red-2").count, table.red.roster.gold) == (4, 200 - 2 * (25 + 10 + 6))

    def test_a_group_with_no_experience_needs_no_roll_and_holds_five(self):
        table = veterans(0)
        assert "from 1 to 5 models" in table.red.refusal(trade(veterans={"red-2": 4}))
        assert table.red.does(trade(veterans={"red-2": 3})).red.roster.gold == 200 - 3 * 35

    def test_they_count_towards_the_lists_limits(self):
        table = at_market(ledger("captain swordsman*3 swordsman*2", gold=99))
        assert "at most 5" in table.red.refusal(trade(veterans={"red-3": 1}))


class TestGear:
    def test_a_group_buys_for_all_its_members(self):
        table = armed().red.does(trade(purchases=[purchase("red-3"), purchase("stash")]))
        assert (table.warrior("red-3").gear, table.red.roster.gold) == ((BOW, SWORD), 100 - 40)

    def test_it_sells_for_half_its_price(self):
        table = armed().red.does(trade(sold=["red-1/0", "red-3/0"]))
        assert (table.warrior("red-1").gear, table.red.roster.gold) == ((BOW,), 100 + 5 + 3 * 7)

    def test_a_sale_pays_for_a_purchase_on_the_same_form(self):
        dealings = trade(sold=["red-1/0"], purchases=[purchase("red-2", "armour", 105)])
        assert armed().red.does(dealings).red.roster.gold == 0

    def test_it_passes_among_heroes_and_the_stash(self):
        passed = [handover("red-1/1", "red-2"), handover("stash/0", "red-1")]
        table = armed().red.does(trade(sold=["red-1/0"], handovers=passed))
        assert [line.gear for line in table.red.roster.heroes] == [(BOW,), (BOW,)]
        assert table.red.roster.stash == ()


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (trade("swordsman*3"), "overspent by 5 gold crowns"),
        (trade(dismissed={"red-1": 1, "red-2": 1}), "Nobody could take over as leader"),
        (trade(dismissed={"red-2": 6}), "there are not that many to dismiss."),
        (trade(dismissed={"blue-1": 1}), "Pick only from the list"),
        (trade(veterans={"red-2": 1}), "Pick only from the list"),
        (trade(veterans={"red-3": -1}), "A group has from 1 to 5 models."),
        (trade(purchases=[purchase("red-4")]), "for a hero, a group or the stash"),
        (trade(purchases=[purchase("red-1", " ")]), "Say what the gear is."),
        (trade(purchases=[purchase("red-1", price=-5)]), "Price each takes a number"),
        (trade(purchases=[purchase("red-1", price=0)] * 13), "A list takes up to 12 rows."),
        (trade("warrior " * 5000), "A list takes up to 12 rows."),
        (trade(sold=["red-1/0", "red-1/0"]), "nothing twice"),
        (trade(sold=["stash/0"], handovers=[handover("stash/0", "red-1")]), "nothing twice"),
        (trade(handovers=[handover("red-3/0", "red-1")]), "only among heroes and the stash"),
        (trade(handovers=[handover("stash/0", "red-3")]), "only among heroes and the stash"),
        (trade(extra_dice=4), "takes a number from 0 to 3"),
    ],
)
def test_trades_that_break_a_rule_are_refused(answer, reason):
    assert reason in armed().red.refusal(answer)
