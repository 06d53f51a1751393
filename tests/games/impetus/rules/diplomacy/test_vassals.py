import pytest

from tests.games.impetus.answers import (
    ACCEPT,
    HOLD,
    attack,
    call,
    deal,
    declare,
    give_battle,
    leave,
    report,
    retreat,
    send,
    stand_siege,
    step_back,
    units,
)
from tests.games.impetus.scenes import at_war, battle, invasion
from tests.games.impetus.table import Table

LORD_AND_VASSAL = "vassal-duties: Lord and vassal never attack each other."


def capital_in_reach(**setup):
    return at_war(land="r2-b0", **setup).set("red", open_capitals=("blue",)).place(blue="b0")


def red_storms_the_capital(table):
    return invasion(table, "r2 b0").blue.does(stand_siege(), dice=[6])


@pytest.mark.clause("impetus/vassal-by-choice")
class TestSubmission:
    def test_it_takes_the_lords_consent(self):
        table = Table().diplomacy().blue.does(deal("submission", "red"))
        assert table.blue.lord is None
        assert table.red.does(ACCEPT).blue.lord == "red"
        assert table.log()[-1] == "Blue becomes the vassal of Red."

    def test_it_ends_the_pairs_war_but_no_other_war_or_alliance(self):
        table = at_war().war("blue", "yellow").ally("blue", "green").diplomacy()
        table.agree("blue", "submission", "red")
        assert (table.blue.enemies, table.blue.allies) == (("yellow",), ("green",))
        assert table.red.enemies == ()

    def test_nobody_has_two_lords_or_changes_lord_by_choice(self):
        table = Table().vassal("blue", of="red").diplomacy()
        refusal = "vassal-by-choice: Nobody has two lords."
        assert table.blue.refusal(deal("submission", "green")) == refusal

    def test_of_two_offers_only_the_first_to_be_accepted_stands(self):
        table = Table().diplomacy().blue.does(deal("submission", "green"))
        assert "answer_offer" not in table.agree("blue", "submission", "red").green.asked

    @pytest.mark.parametrize("below", ["blue", "green"])
    def test_nobody_submits_to_a_realm_below_him(self, below):
        table = Table().vassal("blue", of="red").vassal("green", of="blue").diplomacy()
        assert table.red.refusal(deal("submission", below)).startswith("sub-vassals: You cannot")

    def test_in_the_last_season_it_is_flagged_to_the_organiser(self):
        table = Table("autumn", year=3).diplomacy().agree("blue", "submission", "red")
        assert table.log()[-1].endswith("in the very last season. Organiser, take note.")

    def test_or_barred_if_the_club_says_so(self):
        table = Table("autumn", year=3, last_season_submission="barred").diplomacy()
        refusal = "vassal-by-choice: Nobody may submit in the last season."
        assert table.blue.refusal(deal("submission", "red")) == refusal

    @pytest.mark.parametrize(("season", "year"), [("summer", 3), ("autumn", 2)])
    def test_that_bar_is_for_the_very_last_season_only(self, season, year):
        table = Table(season, year, last_season_submission="barred").diplomacy()
        assert table.agree("blue", "submission", "red").blue.lord == "red"


@pytest.mark.clause("impetus/vassal-by-conquest")
class TestConquest:
    def test_a_realm_whose_capital_is_stormed_keeps_its_cities_but_not_the_garrison(self):
        table = red_storms_the_capital(capital_in_reach())
        assert (table.blue.lord, table.blue.enemies, table.blue.army) == ("red", (), ())
        assert table.state.cities("blue") == ["b0", "b1", "b2"]
        assert "Blue keeps its capital, but becomes the vassal of Red." in table.log()

    def test_beaten_before_it_the_army_retreats_and_the_conqueror_steps_back(self):
        table = battle(capital_in_reach(), "r2 b0")
        assert table.red.advice(report("attacker_won"))[-1].endswith("the vassal of Red.")
        table.fight(report("attacker_won"))
        assert table.blue.refusal(retreat("b0")).startswith("retreat:")
        table.blue.does(retreat("b0 b1")).red.does(step_back("r2"))
        assert (table.blue.at, table.red.at, table.red.prestige) == ("b1", "r2", 18)
        assert table.state.holders["b0"] == "blue"

    @pytest.mark.clause("impetus/retreat")
    def test_with_no_other_city_it_is_destroyed_as_its_player_was_warned(self):
        table = invasion(capital_in_reach().hand("green", "b1", "b2"), "r2 b0")
        assert table.blue.advice(give_battle()) == [
            "If you are beaten at your capital, you become the victor's vassal.",
            "No retreat: if you are beaten there, your whole army is destroyed.",
        ]
        destroyed = "The troops of Blue have no way home, and are destroyed."
        assert table.blue.does(give_battle()).red.advice(report("attacker_won"))[-1] == destroyed
        assert table.fight(report("attacker_won")).blue.army == ()

    @pytest.mark.clause("impetus/retreat")
    def test_its_new_lord_may_let_it_through_to_a_city_beyond(self):
        table = capital_in_reach().hand("red", "b1", "b2").hand("blue", "g1")
        table = invasion(table, "r2 b0")
        assert table.blue.advice(give_battle())[-1].endswith(
            "depends on another realm's permission."
        )
        table.blue.does(give_battle())
        assert table.red.advice(report("attacker_won"))[-1].endswith("the vassal of Red.")
        assert table.fight(report("attacker_won")).red.does(leave("grant")).blue.at == "g1"

    def test_cities_already_lost_stay_lost(self):
        table = red_storms_the_capital(capital_in_reach().hand("red", "b1"))
        assert table.state.cities("blue") == ["b0", "b2"]

    def test_his_own_siege_of_the_conqueror_ends(self):
        table = red_storms_the_capital(capital_in_reach().besiege("blue", "r1"))
        assert table.state.sieges == {}

    def test_a_conquered_vassal_changes_lord_and_starts_afresh(self):
        table = capital_in_reach().set("blue", lord="green", lord_defeats=2, may_go_free=True)
        red_storms_the_capital(table)
        assert (table.blue.lord, table.blue.may_go_free) == ("red", False)

    def test_a_conqueror_from_below_first_cuts_his_own_link(self):
        table = capital_in_reach().vassal("green", of="blue").vassal("red", of="green")
        red_storms_the_capital(table)
        assert (table.red.lord, table.blue.lord, table.green.lord) == (None, "red", "blue")


@pytest.mark.clause("impetus/vassal-duties")
class TestWarAndLeave:
    @staticmethod
    def blue_serves_red():
        return Table().vassal("blue", of="red").diplomacy()

    def test_without_leave_a_declaration_is_void_and_only_he_knows_of_it(self):
        table = self.blue_serves_red()
        warning = "Your declaration on Green is void unless your lord permits it."
        assert table.blue.advice(declare("green")) == [warning]
        table.seal(blue="green")
        assert table.log("red")[-1] == "The declarations are opened: nobody declares war."
        assert any("against Green is void" in line for line in table.log("blue"))

    def test_leave_is_private_and_for_one_target(self):
        table = self.blue_serves_red().agree("blue", "leave", "red", "green")
        assert (table.log("green"), table.view("green").offers) == ([], ())
        assert table.seal(blue="green yellow").blue.enemies == ("green",)

    def test_it_may_come_unasked_and_after_the_declaration_is_sealed(self):
        table = self.blue_serves_red().blue.does(declare("green"))
        table.red.does(deal("give_leave", "blue", "green"))
        assert table.seal().blue.enemies == ("green",)

    def test_it_is_good_for_one_season(self):
        table = self.blue_serves_red().red.does(deal("give_leave", "blue", "green")).seal()
        assert table.diplomacy().seal(blue="green").blue.enemies == ()

    def test_none_is_needed_to_fight_back(self):
        table = self.blue_serves_red().seal(green="blue").turn("blue")
        assert "Attack G1 by way of B2" in table.blue.choices

    def test_lord_and_vassal_neither_declare_war_on_nor_attack_each_other(self):
        table = self.blue_serves_red()
        assert (
            table.red.refusal(declare("blue"))
            == table.blue.refusal(declare("red"))
            == LORD_AND_VASSAL
        )
        assert table.seal().turn("red").red.refusal(attack("r0 r2 b1")) == LORD_AND_VASSAL

    def test_a_declaration_sealed_before_they_were_bound_is_void(self):
        table = Table().diplomacy().red.does(declare("blue")).agree("blue", "submission", "red")
        assert table.seal().red.enemies == ()

    @pytest.mark.parametrize(("vassal", "lord"), [("green", "red"), ("red", "green")])
    def test_with_leave_fellow_and_indirect_vassals_may_fight(self, vassal, lord):
        table = Table().vassal("blue", of="red").vassal(vassal, of=lord).diplomacy()
        table.agree("blue", "leave", "red", "green")
        assert table.seal(blue="green").blue.enemies == ("green",)

    @pytest.mark.parametrize(("vassal", "lord"), [("green", "red"), ("red", "green")])
    def test_neither_helps_anybody_against_the_other(self, vassal, lord):
        table = invasion(at_war().ally("blue", "green").vassal(vassal, of=lord))
        assert table.blue.refusal(call("green", "b1")).startswith("contingent-bars:")


def yellow_serves_red(**setup):
    return at_war(**setup).vassal("yellow", of="red")


def red_orders_yellow(table):
    return table.turn("red").red.does(call("yellow", "b1"))


@pytest.mark.clause("impetus/vassal-duties")
class TestAnOrderForAContingent:
    def test_it_must_be_obeyed_but_one_skirmisher_will_do(self):
        table = red_orders_yellow(yellow_serves_red())
        assert table.log() == ["Red orders its vassal Yellow to send a contingent to B1."]
        refusal = "vassal-duties: A vassal who can send a contingent must do so."
        assert table.yellow.refusal(send()) == refusal
        assert table.by_default().view().pledges[0].units == ("yellow-7",)

    def test_where_the_general_must_lead_he_is_the_least_that_obeys(self):
        table = red_orders_yellow(yellow_serves_red(contingent_leader="general")).by_default()
        assert table.view().pledges[0].units == ("yellow-1",)

    def test_it_keeps_the_vassal_from_attacking_that_season(self):
        table = red_orders_yellow(yellow_serves_red().war("yellow", "green")).by_default()
        table.red.does(attack("r2 b1")).blue.does(stand_siege(), dice=[6]).turn("yellow")
        assert table.yellow.obstacles["g2"].startswith("invasion: You sent a contingent")

    def test_prohibitions_win(self):
        table = yellow_serves_red().set("yellow", attacked=True).turn("red")
        assert table.red.refusal(call("yellow", "b1")).startswith("contingent-sending: A realm")

    def test_one_that_proves_impossible_lapses_without_penalty(self):
        table = red_orders_yellow(yellow_serves_red().hide(yellow="y1")).yellow.does(send())
        assert (table.awaited, table.yellow.lord) == ([("red", "give_orders")], "red")


@pytest.mark.clause("impetus/sub-vassals")
class TestSubVassals:
    @staticmethod
    def chain():
        """Green serves Yellow, who serves Red. Green's army is one step from B1."""
        table = yellow_serves_red(land="g1-b1").vassal("green", of="yellow")
        return table.war("yellow", "blue")

    def test_a_vassal_may_acquire_a_vassal(self):
        table = (
            Table().vassal("yellow", of="red").diplomacy().agree("green", "submission", "yellow")
        )
        assert (table.green.lord, table.yellow.lord) == ("yellow", "red")

    def test_he_may_order_him_to_help_his_own_army(self):
        table = self.chain().place(yellow="r2", red="r0").turn("yellow")
        table.yellow.does(call("green", "b1"))
        assert table.green.refusal(send()).startswith("vassal-duties:")

    def test_he_may_send_him_in_his_place_and_only_the_substitute_counts_as_sender(self):
        table = red_orders_yellow(self.chain())
        assert table.yellow.question().form[-1].options[-1].value == "green"
        table.yellow.does(send(substitute="green"))
        assert table.log()[-1] == "Yellow orders its vassal Green to serve Red in its place."
        table.green.does(send(units("green", 2, 3))).red.does(attack("r2 b1"))
        assert (table.green.sent, table.yellow.sent) == (("green-2", "green-3"), ())

    def test_the_substitute_is_tested_from_his_own_armys_place(self):
        table = red_orders_yellow(self.chain().place(green="y1"))
        refusal = "sub-vassals: That realm cannot serve in your place."
        assert table.yellow.refusal(send(substitute="green")) == refusal

    def test_a_vassal_out_of_reach_can_still_pass_the_order_on(self):
        table = red_orders_yellow(self.chain().place(yellow="y1"))
        assert table.yellow.does(send(substitute="green")).green.asked == ["answer_call"]

    def test_an_order_that_the_substitute_cannot_obey_comes_back(self):
        table = red_orders_yellow(self.chain().hand("green", "y1").hide(green="y1"))
        table.yellow.does(send(substitute="green")).green.does(send())
        assert table.yellow.refusal(send()).startswith("vassal-duties:")
        assert table.yellow.refusal(send(substitute="green")).startswith("sub-vassals:")

    def test_it_is_his_own_units_or_a_substitute_not_both(self):
        table = red_orders_yellow(self.chain())
        assert table.yellow.refusal(send(["yellow-7"], substitute="green")).endswith("not both.")

    def test_a_mere_allys_call_cannot_be_passed_on(self):
        table = red_orders_yellow(self.chain().vassal("yellow", of=None).ally("red", "yellow"))
        assert table.yellow.refusal(send(substitute="green")).startswith("sub-vassals:")

    def test_the_lord_cannot_order_his_vassals_vassal_himself(self):
        refusal = self.chain().turn("red").red.refusal(call("green", "b1"))
        assert refusal.startswith("call-for-help: You can call only on")


@pytest.mark.clause("impetus/vassal-freedom")
class TestGoingFree:
    @staticmethod
    def red_fights(table, *outcomes):
        for outcome in outcomes:
            battle(table.hand("blue", "b1").place(red="r2", blue="b1")).fight(report(outcome))
            while table.awaited:
                table.by_default()
        return table

    def test_one_defeat_of_the_lord_is_not_enough(self):
        table = self.red_fights(yellow_serves_red(), "defender_won", "draw").diplomacy()
        assert table.yellow.refusal(deal("go_free", "red")).startswith("vassal-freedom: You may go")

    def test_after_two_he_may_go_in_any_later_diplomacy_and_no_war_follows(self):
        table = self.red_fights(yellow_serves_red(), "defender_won", "defender_won")
        assert "Red is weakened: Yellow may go free in any later diplomacy." in table.log()
        assert table.diplomacy().seal().yellow.lord == "red"
        table.diplomacy().yellow.does(deal("go_free", "red")).seal()
        assert (table.yellow.lord, table.yellow.enemies) == (None, ())

    @pytest.mark.parametrize(
        ("reading", "between", "free"),
        [
            ("cumulative", ["attacker_won"], True),
            ("consecutive", ["attacker_won"], False),
            ("consecutive", ["draw"], False),
            ("consecutive", [], True),
        ],
    )
    def test_the_club_may_count_only_consecutive_defeats(self, reading, between, free):
        table = yellow_serves_red(lord_defeats=reading)
        assert (
            self.red_fights(table, "defender_won", *between, "defender_won").yellow.may_go_free
            is free
        )

    def test_the_right_once_earned_outlasts_a_victory(self):
        table = yellow_serves_red(lord_defeats="consecutive")
        self.red_fights(table, "defender_won", "defender_won", "attacker_won")
        assert table.yellow.may_go_free

    def test_defeats_before_the_vassalage_do_not_count(self):
        table = self.red_fights(at_war(), "defender_won").diplomacy()
        table.agree("yellow", "submission", "red").seal()
        assert not self.red_fights(table, "defender_won").yellow.may_go_free

    def test_a_failed_assault_is_no_defeat(self):
        table = yellow_serves_red().besiege("red", "b1").turn("red").red.does(HOLD, dice=[1])
        assert table.yellow.lord_defeats == 0

    def test_nor_is_that_of_the_lords_contingent(self):
        table = invasion(at_war().ally("blue", "green").vassal("yellow", of="green"))
        table.blue.does(call("green", "b1")).green.does(send(["green-2"])).blue.does(give_battle())
        assert table.fight(report("attacker_won", arrived=["green"])).yellow.lord_defeats == 0

    def test_the_conquest_of_the_lords_capital_lets_him_go_or_stay_under_his_old_lord(self):
        table = red_storms_the_capital(capital_in_reach().vassal("green", of="blue"))
        assert (table.green.lord, table.green.may_go_free) == ("blue", True)

    def test_the_lords_own_submission_frees_nobody(self):
        table = Table().vassal("green", of="blue").diplomacy().agree("blue", "submission", "red")
        assert (table.green.lord, table.green.may_go_free) == ("blue", False)

    def test_once_free_he_may_declare_war_on_his_old_lord_at_once(self):
        table = Table().set("yellow", lord="red", may_go_free=True).diplomacy()
        table.yellow.does(deal("go_free", "red"))
        assert table.seal(yellow="red").red.enemies == ("yellow",)
