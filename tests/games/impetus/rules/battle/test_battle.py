import pytest

from condotta.kernel.errors import StaleQuestion
from tests.games.impetus.answers import (
    CONFIRM,
    DISPUTE,
    ROLL_ARRIVALS,
    attack,
    give_battle,
    leave,
    lose,
    name_general,
    report,
    retreat,
    units,
)
from tests.games.impetus.scenes import allied_battle, at_war, battle, invasion

CUT_OFF = "The troops of Blue have no way home, and are destroyed."


@pytest.mark.clause("impetus/field-battle")
class TestReportingABattle:
    def test_the_invaded_player_defends_and_chooses_the_terrain(self):
        table = battle()
        assert table.state.current_battle.principals == ("red", "blue")
        assert table.log()[-1] == "Red and Blue meet in battle at B1. Blue chooses the terrain."

    def test_either_side_reports_and_nothing_happens_until_the_other_confirms(self):
        table = battle()
        assert table.awaited == [("red", "report_battle"), ("blue", "report_battle")]
        table.blue.does(report("attacker_won", ["blue-7"]))
        assert (table.awaited, table.state.holders["b1"]) == ([("red", "review_report")], "blue")
        assert table.red.does(CONFIRM).state.holders["b1"] == "red"

    def test_a_disputed_report_is_kept_for_the_organiser_and_both_may_report_anew(self):
        table = battle().red.does(report("attacker_won")).blue.does(DISPUTE)
        assert table.view().sheet.battle.disputed.outcome == "attacker_won"
        assert table.awaited == [("red", "report_battle"), ("blue", "report_battle")]

    def test_the_organisers_word_needs_no_confirming(self):
        table = battle().red.does(report("attacker_won")).organiser.does(report("draw"))
        assert (table.awaited, table.state.holders["b1"]) == ([], "blue")
        assert "The organiser settles the battle of B1." in table.log()

    def test_a_late_tap_cannot_confirm_a_different_report(self):
        table = battle().red.does(report("draw"))
        first = table.blue.question()
        table.blue.does(DISPUTE).red.does(report("attacker_won"))
        with pytest.raises(StaleQuestion):
            table.game.answer(first, True)

    def test_a_roll_for_arrivals_does_not_spoil_a_report_in_the_making(self):
        table = allied_battle()
        before = table.red.question().id
        assert table.blue.does(ROLL_ARRIVALS, dice=[6, 6]).red.question().id == before

    def test_the_report_has_the_last_word_on_who_arrived(self):
        table = allied_battle().red.does(ROLL_ARRIVALS, dice=[1, 6])
        table.fight(report("attacker_won", arrived=["yellow"]))
        assert (table.red.prestige, table.yellow.fought, table.green.fought) == (18, True, False)

    def test_the_form_asks_about_contingents_only_when_there_are_some(self):
        plain = ["outcome", "destroyed", "no_rout"]
        assert [field.name for field in battle().red.question().form] == plain
        form = allied_battle().red.question().form
        assert [field.name for field in form] == [*plain, "arrived", "kills"]
        assert len(form[1].options) == 10 + 10 + 3 + 3

    def test_a_side_that_lost_every_unit_cannot_have_won(self):
        refusal = battle().red.refusal(report("attacker_won", units("red", *range(1, 11))))
        assert refusal == "field-battle: A side that lost every unit cannot have won."

    def test_both_sides_see_the_consequences_before_they_commit(self):
        table, result = battle(), report("attacker_won", ["red-4", "blue-1", "blue-2"])
        consequences = [
            "Red routs Blue at B1.",
            "Red gains 16 prestige points = 18 routed − 2 lost.",
            "Red gains 2 prestige points for destroying the general of Blue.",
            "Red loses Heavy foot 1 to the reserve.",
            "Blue loses Heavy cavalry 1 and Heavy cavalry 2 to the reserve.",
            "Blue has lost its general, and loses 2 units more to desertion.",
            "Red takes B1 from Blue.",
        ]
        assert table.red.advice(result) == consequences
        assert table.red.does(result).blue.advice(CONFIRM) == consequences
        table.blue.does(CONFIRM).by_default().by_default()
        assert [line for line in table.log() if line in consequences] == consequences

    def test_after_a_draw_losses_stand_the_attacker_steps_back_and_nobody_scores(self):
        table = battle().fight(report("draw", ["red-7", "blue-2"]))
        assert (table.red.at, table.blue.at, table.state.holders["b1"]) == ("r2", "b1", "blue")
        assert (len(table.red.army), len(table.blue.army)) == (9, 9)
        assert (table.red.prestige, table.blue.prestige) == (0, 0)


@pytest.mark.clause("impetus/battle-losses")
class TestLosses:
    @pytest.mark.clause("impetus/reserve")
    def test_destroyed_units_go_to_the_reserve_and_the_rest_of_a_routed_army_rejoins(self):
        table = battle().fight(report("attacker_won", [*units("blue", 2, 3, 4, 5), "red-7"]))
        assert table.view().realms["blue"].reserve == tuple(units("blue", 2, 3, 4, 5))
        assert (table.blue.lines, table.state.reserve("red")) == ([1, 6, 7, 8, 9, 10], ("red-7",))

    @pytest.mark.parametrize("lost", [["red-2", "red-2"], ["red-10"], ["yellow-9"], ["nobody"]])
    def test_only_units_on_the_table_can_be_lost(self, lost):
        table = allied_battle()
        table.field("red", 1, 2, 3)
        refusal = table.red.refusal(report("draw", lost, arrived=["yellow"]))
        assert refusal == "battle-losses: Only units in the battle can be lost, once."


@pytest.mark.clause("impetus/general-lost")
class TestALostGeneral:
    @pytest.mark.clause("impetus/city-falls-in-battle")
    def test_four_destroyed_with_the_general_make_six_in_reserve_and_four_who_retreat(self):
        table = battle().fight(report("attacker_won", units("blue", 1, 2, 3, 4)))
        table.blue.does(lose(units("blue", 9, 10))).blue.does(name_general("blue-5"))
        table.blue.does(retreat("b1 b2"))
        assert (table.blue.lines, table.blue.at) == ([5, 6, 7, 8], "b2")
        assert (table.state.holders["b1"], table.awaited) == ("red", [])

    def test_the_winners_men_desert_too_and_do_not_count_against_his_prestige(self):
        table = battle().fight(report("attacker_won", ["red-1"])).red.does(lose(units("red", 2, 3)))
        assert (len(table.red.army), table.red.prestige) == (7, 18 - 3)

    def test_they_desert_after_a_draw_too(self):
        assert len(battle().fight(report("draw", ["blue-1"])).by_default().blue.army) == 7

    def test_no_more_desert_than_survived(self):
        table = battle(at_war().field("blue", 1, 7)).fight(report("attacker_won", ["blue-1"]))
        assert "Blue has lost its general, and loses 1 unit more to desertion." in table.log()
        assert (table.blue.army, table.awaited) == ((), [])

    def test_a_last_unit_takes_the_general_without_being_asked(self):
        table = battle(at_war().field("blue", 1, 2, 7, 8)).fight(report("draw", ["blue-1"]))
        assert table.blue.does(lose(units("blue", 7, 8))).blue.general == "blue-2"

    def test_a_winner_who_melts_away_has_still_taken_the_city(self):
        table = battle(at_war().field("red", 1, 2)).fight(report("attacker_won", ["red-1"]))
        assert (table.red.at, table.state.holders["b1"]) == (None, "red")


@pytest.mark.clause("impetus/city-falls-in-battle")
class TestTheCity:
    def test_it_falls_with_no_siege_roll_and_the_winner_stands_in_it(self):
        table = battle().fight(report("attacker_won"))
        assert (table.red.at, table.red.camped, table.state.sieges) == ("b1", False, {})
        assert table.clause_of("Red takes B1 from Blue.") == "city-falls-in-battle"

    def test_it_falls_without_a_rout_too(self):
        table = battle().fight(report("attacker_won", no_rout=True))
        assert "Red beats Blue at B1, without a rout." in table.log()
        assert table.state.holders["b1"] == "red"

    def test_a_defender_who_wins_keeps_it_and_takes_nothing(self):
        table = battle().fight(report("defender_won")).by_default()
        assert (table.state.cities("blue"), table.blue.at) == (["b0", "b1", "b2"], "b1")


@pytest.mark.clause("impetus/retreat")
class TestRetreat:
    def test_the_loser_picks_an_own_city_within_two_steps(self):
        table = battle().fight(report("defender_won"))
        assert table.red.choices == [
            "Retreat to R2",
            "Retreat to R0 by way of R2",
            "Retreat to R1 by way of R2",
        ]
        table.red.does(retreat("b1 r2 r1"))
        assert table.log()[-1] == "The beaten army of Red retreats to R1 by way of R2."

    def test_an_allys_city_will_not_do(self):
        table = battle(at_war().ally("red", "yellow").place(yellow="y0"))
        table.fight(report("defender_won"))
        assert table.red.refusal(retreat("b1 r2 y2")) == table.red.obstacles["y2"]
        assert table.red.obstacles["y2"].startswith("retreat: A beaten army retreats to a city of")

    def test_with_no_own_city_in_reach_the_army_is_destroyed_as_it_was_warned(self):
        table = invasion(at_war(cut="b0-b1 b1-b2"))
        warning = "No retreat: if you are beaten there, your whole army is destroyed."
        assert table.blue.advice(give_battle()) == ["If you are beaten, you lose B1.", warning]
        assert table.blue.does(give_battle()).red.advice(report("attacker_won"))[-1] == CUT_OFF
        table.fight(report("attacker_won"))
        assert (len(table.state.reserve("blue")), table.red.prestige) == (10, 18)

    def test_an_army_that_falls_where_it_stands_is_not_said_to_be_cut_off(self):
        table = battle(at_war(cut="b0-b1 b1-b2").field("blue", 1, 7))
        assert CUT_OFF not in table.red.advice(report("attacker_won", ["blue-1"]))

    def test_an_attack_from_deep_in_allied_land_is_warned_of(self):
        table = at_war().ally("red", "green").hand("green", "b2").place(red="b2")
        table.hand("blue", "r2").turn("red")
        assert table.red.advice(attack("b2 b1"))[-1].startswith("No retreat")

    def test_a_besieged_city_is_no_refuge(self):
        table = battle(at_war(cut="b0-b1").besiege("green", "b2")).fight(report("attacker_won"))
        assert CUT_OFF in table.log()

    @pytest.mark.parametrize(("word", "city"), [("grant", "b0"), ("refuse", None)])
    def test_a_retreat_across_another_realm_hangs_on_its_leave(self, word, city):
        table = invasion(at_war(cut="b0-b1").hand("green", "b2"))
        assert table.blue.advice(give_battle())[-1].endswith(
            "depends on another realm's permission."
        )
        table.blue.does(give_battle()).fight(report("attacker_won")).green.does(leave(word))
        assert table.blue.at == city

    def test_a_beaten_attacker_goes_back_the_way_he_came_on_the_leave_that_he_had(self):
        table = at_war(cut="r0-r2", supply_reaches="chain").hand("yellow", "r2").place(red="r1")
        assert table.turn("red").red.advice(attack("r1 r2 b1")) == ["Yellow must let you cross R2."]
        table.red.does(attack("r1 r2 b1")).yellow.does(leave("grant")).blue.does(give_battle())
        assert table.fight(report("defender_won")).red.at == "r1"
