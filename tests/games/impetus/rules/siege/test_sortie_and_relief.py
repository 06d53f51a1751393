import pytest

from tests.games.impetus.answers import (
    ROLL_ARRIVALS,
    SORTIE,
    after_storm,
    attack,
    break_out,
    call,
    give_battle,
    leave,
    move,
    report,
    retreat,
    send,
    stand_siege,
    step_back,
    units,
    withdraw,
)
from tests.games.impetus.scenes import at_war, siege


def sortie(table=None):
    return (table or siege()).turn("blue").blue.does(SORTIE)


def green_marches_in(table):
    return table.war("green", "red").turn("green").green.does(attack("g1 b2 b1"))


def open_to_green(**setup):
    """Blue lets Green cross B2, which also feeds it if they are allies."""
    return siege(**setup).set("blue", lets_pass=("green",))


def relief():
    return green_marches_in(open_to_green().ally("blue", "green"))


@pytest.mark.clause("impetus/sortie")
class TestASortie:
    def test_a_besieged_army_must_give_battle_in_order_to_leave(self):
        table = siege().turn("blue")
        assert table.blue.choices == ["Stay at B1", "Make a sortie"]
        refusal = "sortie: A besieged army must give battle in order to leave."
        assert table.blue.refusal(move("b1 b0")) == table.blue.obstacles["b0"] == refusal
        assert table.blue.refusal(attack("b1 r2")) == refusal

    def test_only_a_besieged_army_makes_one(self):
        refusal = at_war().turn("blue").blue.refusal(SORTIE)
        assert refusal == "sortie: Only a besieged army can make a sortie."

    def test_it_is_an_attack_but_the_citys_holder_is_the_defender(self):
        table = sortie().red.does(give_battle())
        assert table.blue.attacked
        assert table.log()[-1] == "Red and Blue meet in battle at B1. Blue chooses the terrain."

    def test_won_it_ends_the_siege_and_the_army_may_move_one_step_out(self):
        table = sortie().red.does(give_battle()).fight(report("defender_won"))
        table.red.does(retreat("b1 r2"))
        assert table.blue.choices == ["Stay in B1", "March to B0", "March to B2"]
        table.blue.does(break_out("b1 b2"))
        assert (table.state.sieges, table.blue.at, table.blue.prestige) == ({}, "b2", 18)

    def test_finding_a_hidden_ally_one_step_out_it_chooses_again(self):
        table = sortie(siege(land="b1-g1").ally("blue", "green").hide(green="g1"))
        table.red.does(withdraw("b1 r2")).blue.does(break_out("b1 g1"))
        assert table.blue.choices == ["Stay in B1", "March to B0", "March to B2"]

    def test_lost_it_gives_up_the_city_and_the_army_retreats(self):
        table = sortie().red.does(give_battle()).fight(report("attacker_won"))
        table.blue.does(retreat("b1 b0"))
        assert (table.state.holders["b1"], table.state.sieges, table.awaited) == ("red", {}, [])

    def test_lost_at_the_capital_it_makes_a_vassal_with_no_step_out(self):
        table = at_war(cut="b0-b1 b0-b2", land="r2-b0").place(blue="b0").besiege("red", "b0")
        assert table.turn("blue").blue.advice(SORTIE)[0].endswith("the victor's vassal.")
        table.blue.does(SORTIE).red.does(give_battle()).fight(report("attacker_won"))
        table.red.does(leave("grant"))
        assert (table.blue.lord, table.blue.at, table.red.at) == ("red", "b1", "r2")
        assert table.awaited == []

    def test_drawn_it_leaves_the_siege_as_it_was(self):
        table = sortie().red.does(give_battle()).fight(report("draw"))
        assert (table.view().sieges["b1"].needed, table.red.at, table.awaited) == (5, "b1", [])

    def test_the_besieger_may_withdraw_instead_but_has_no_walls(self):
        table = sortie()
        refusal = "relief: An army in the field must fight or withdraw."
        assert table.red.refusal(stand_siege()) == refusal
        table.red.does(withdraw("b1 r2")).blue.does(break_out("b1"))
        assert (table.state.sieges, table.red.at, table.blue.at) == ({}, "r2", "b1")

    def test_one_driven_back_by_a_storm_must_fight_and_after_a_draw_still_bars_the_way_out(self):
        table = sortie(siege(desert="r2-b1")).red.does(withdraw("b1 r2"), dice=[1, 1])
        table.by_default().red.does(after_storm("turn_back")).fight(report("draw"))
        assert (table.red.at, table.awaited) == ("b1", [])

    def test_the_holders_allies_need_no_war_but_the_besiegers_do(self):
        table = siege().ally("blue", "green").ally("red", "yellow").turn("blue")
        table.blue.does(call("green", "b1")).green.does(send(["green-2"])).blue.does(SORTIE)
        assert table.green.sent == ("green-2",)
        assert table.red.refusal(call("yellow", "b1")).startswith("contingent-bars:")


@pytest.mark.clause("impetus/relief")
class TestARelief:
    def test_it_is_the_relievers_attack_and_the_besieger_chooses_the_terrain(self):
        table = relief().red.does(give_battle())
        assert table.green.attacked
        assert table.log()[-2:] == [
            "Green falls on the army of Red before B1.",
            "Green and Red meet in battle at B1. Red chooses the terrain.",
        ]

    def test_it_takes_a_war_with_the_besieger(self):
        table = open_to_green().ally("blue", "green").turn("green")
        refusal = "relief: An army that is not your enemy is camped there."
        assert table.green.refusal(attack("g1 b2 b1")) == table.green.obstacles["b1"] == refusal

    @pytest.mark.clause("impetus/contingent-bars")
    @pytest.mark.parametrize(("reliever", "path"), [("green", "g1 b2 b1"), ("blue", "b0 b1")])
    def test_helping_against_the_besieger_needs_no_war(self, reliever, path):
        table = open_to_green(land="y2-b1").place(blue="b0").ally("blue", "green")
        table.war("green", "red").ally(reliever, "yellow").turn(reliever)
        getattr(table, reliever).does(call("yellow", "b1")).yellow.does(send(["yellow-2"]))
        assert getattr(table, reliever).does(attack(path)).yellow.sent == ("yellow-2",)

    @pytest.mark.clause("impetus/contingent-bars")
    @pytest.mark.parametrize(
        ("enemies", "allowed"), [((), False), (("green",), False), (("blue",), True)]
    )
    def test_helping_the_besieger_needs_a_war_with_the_citys_holder(self, enemies, allowed):
        table = open_to_green().ally("blue", "green").ally("red", "yellow").war("yellow", *enemies)
        red = green_marches_in(table).red
        if allowed:
            assert red.does(call("yellow", "b1")).awaited == [("yellow", "answer_call")]
        else:
            assert red.refusal(call("yellow", "b1")).startswith("contingent-bars:")

    def test_the_garrison_gives_only_a_contingent_which_needs_its_six(self):
        table = open_to_green().ally("blue", "green").war("green", "red").turn("green")
        table.green.does(call("blue", "b1"))
        assert table.blue.refusal(send(units("blue", 1, 2, 3, 4))).endswith("at most 3 units.")
        table.blue.does(send(units("blue", 2, 3, 4))).green.does(attack("g1 b2 b1"))
        assert table.red.does(give_battle()).view().sheet.attackers.vdt == 18
        assert table.blue.does(ROLL_ARRIVALS, dice=[6]).view().sheet.attackers.vdt == 25

    @pytest.mark.clause("impetus/one-army-a-city")
    def test_won_it_ends_the_siege_and_the_ally_steps_back_from_the_manned_city(self):
        table = relief().red.does(give_battle()).fight(report("attacker_won"))
        table.red.does(retreat("b1 r2")).green.does(step_back("b2"))
        assert (table.state.sieges, table.state.holders["b1"], table.blue.at) == ({}, "blue", "b1")

    def test_an_ally_who_relieves_an_empty_city_goes_in(self):
        table = green_marches_in(open_to_green().ally("blue", "green").place(blue="b0"))
        table.red.does(withdraw("b1 r2"))
        assert (table.green.at, table.green.camped, table.state.sieges) == ("b1", False, {})

    def test_lost_by_an_ally_it_leaves_the_city_and_the_sieges_bonus(self):
        table = relief().red.does(give_battle()).fight(report("defender_won"))
        assert (table.green.at, table.state.holders["b1"]) == ("g1", "blue")
        assert table.view().sieges["b1"].needed == 5

    def test_drawn_it_leaves_the_siege_and_the_reliever_steps_back(self):
        table = relief().red.does(give_battle()).fight(report("draw")).green.does(step_back("b0"))
        assert (table.green.at, table.view().sieges["b1"].needed) == ("b0", 5)

    @pytest.mark.parametrize(
        ("outcome", "holder"), [("attacker_won", "blue"), ("defender_won", "red")]
    )
    def test_the_holder_may_relieve_his_own_city_and_stakes_it(self, outcome, holder):
        table = siege().place(blue="b0").turn("blue")
        assert "Attack the army of Red at B1" in table.blue.choices
        table.blue.does(attack("b0 b1")).red.does(give_battle()).fight(report(outcome)).by_default()
        assert (table.state.holders["b1"], table.state.seen_inside("b1")) == (holder, [holder])
        assert table.state.sieges == {}


@pytest.mark.clause("impetus/relief")
class TestAThirdArmy:
    @staticmethod
    def green_drives_red_off():
        table = siege(land="g1-b1").war("green", "red", "blue").turn("green")
        table.green.does(attack("g1 b1")).red.does(give_battle()).fight(report("attacker_won"))
        return table.red.does(retreat("b1 r2"))

    def test_war_with_the_holder_does_not_let_it_join_a_siege(self):
        table = siege(land="g1-b1").war("green", "blue").turn("green")
        assert table.green.refusal(attack("g1 b1")).startswith("relief: An army that is not your")

    def test_having_beaten_the_besieger_it_starts_a_fresh_siege_next_turn(self):
        table = self.green_drives_red_off()
        assert (table.green.at, table.green.camped, table.state.sieges) == ("b1", True, {})
        table.turn("green").green.does(attack("b1")).blue.does(stand_siege(), dice=[5])
        assert table.log()[-1] == "B1 holds: Green rolls 5, needing 6."

    def test_at_peace_with_the_holder_it_steps_back(self):
        table = siege(land="g1-b1").war("green", "red").turn("green").green.does(attack("g1 b1"))
        assert table.red.does(withdraw("b1 r2")).green.at == "g1"

    def test_until_that_siege_begins_the_garrison_may_leave_freely(self):
        assert self.green_drives_red_off().turn("blue").blue.does(move("b1 b0")).blue.at == "b0"

    def test_a_garrison_that_attacks_it_and_draws_is_still_in_its_city(self):
        table = self.green_drives_red_off().turn("blue").blue.does(attack("b1"))
        table.green.does(give_battle()).fight(report("draw"))
        assert (table.blue.at, table.green.at, table.awaited) == ("b1", "b1", [])
