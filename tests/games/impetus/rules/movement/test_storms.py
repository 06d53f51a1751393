import pytest

from tests.games.impetus.answers import (
    after_storm,
    attack,
    call,
    give_battle,
    leave,
    lose,
    move,
    name_general,
    report,
    retreat,
    send,
    step_back,
    units,
    withdraw,
)
from tests.games.impetus.scenes import at_war, battle, invasion, siege, with_allies
from tests.games.impetus.table import Table, unit

CARAVAN = (
    unit("FP", 3, general=True),
    unit("CM", 2),
    unit("CM", 2, camel=True),
    *[unit("FP", 1)] * 5,
)
"""A general on foot, one horse, one camel, and five more foot."""


def voyage(season="spring", **setup):
    return Table(season, sea="r0-r1 r1-r2", **setup)


@pytest.mark.clause("impetus/sea-storm")
class TestAtSea:
    def test_summer_seas_need_no_die(self):
        table = voyage("summer").turn("red")
        assert table.red.advice(move("r0 r1")) == []
        assert len(table.red.does(move("r0 r1")).red.army) == 10

    @pytest.mark.parametrize("season", ["spring", "autumn"])
    @pytest.mark.parametrize("die", [2, 6])
    def test_in_spring_and_autumn_anything_but_a_one_is_calm(self, season, die):
        table = voyage(season).turn("red").red.does(move("r0 r1"), dice=[die])
        assert (table.red.at, len(table.red.army)) == ("r1", 10)
        assert "Red has a calm crossing to R1." in table.log()

    def test_each_sea_step_has_its_own_die_and_a_storm_takes_a_d6_of_units(self):
        table = voyage().turn("red").red.does(move("r0 r1 r2"), dice=[4, 1, 3])
        assert "A storm strikes the fleet of Red, bound for R2." in table.log()
        table.red.does(lose(units("red", 3, 7, 8))).red.does(after_storm("go_on"))
        assert (table.red.at, table.red.lines) == ("r2", [1, 2, 4, 5, 6, 9, 10])

    def test_the_land_step_of_a_mixed_march_has_no_die(self):
        table = voyage().turn("red").red.does(move("r0 r2 r1"), dice=[2])
        assert table.red.at == "r1"

    @pytest.mark.parametrize(("path", "chance"), [("r0 r1", 17), ("r0 r1 r2", 31)])
    def test_the_army_is_told_the_odds(self, path, chance):
        warning = f"{chance}% chance of a storm, which takes 1 to 6 units."
        assert voyage().turn("red").red.advice(move(path)) == [warning]

    def test_one_loss_must_be_mounted(self):
        table = voyage().turn("red").red.does(move("r0 r1"), dice=[1, 2])
        assert table.red.refusal(lose(units("red", 7, 8))) == (
            "sea-storm: One loss must come from: "
            "Heavy cavalry 1, Heavy cavalry 2 and Light cavalry."
        )
        assert table.red.question().default == {"units": ["red-3", "red-7"]}

    @pytest.mark.parametrize(
        ("lost", "reason"),
        [
            (["red-3"], "Pick exactly 2 units."),
            (["red-3", "red-7", "red-8"], "Pick exactly 2 units."),
            (["red-3", "red-3"], "Pick each unit once, and only from those listed."),
            (["red-3", "blue-7"], "Pick each unit once, and only from those listed."),
        ],
    )
    def test_the_losses_are_so_many_of_ones_own_units(self, lost, reason):
        table = voyage().turn("red").red.does(move("r0 r1"), dice=[1, 2])
        assert table.red.refusal(lose(lost)) == f"sea-storm: {reason}"

    def test_an_army_with_no_horse_loses_what_it_likes(self):
        table = voyage().field("red", 4, 5, 7).turn("red").red.does(move("r0 r1"), dice=[1, 1])
        assert table.red.does(lose(["red-7"])).red.lines == [4, 5]

    def test_camels_drown_like_any_other_mount(self):
        table = voyage(red_army=CARAVAN).field("red", 1, 3, 4).turn("red")
        assert table.red.does(move("r0 r1"), dice=[1, 1]).red.lines == [1, 4]

    @pytest.mark.clause("impetus/general-lost")
    def test_the_only_mounted_unit_drowns_even_with_the_general_but_nobody_deserts(self):
        table = voyage().field("red", 1, 4, 5, 7).turn("red").red.does(move("r0 r1"), dice=[1, 1])
        table.red.does(name_general("red-5"))
        assert (table.red.lines, table.red.general) == ([4, 5, 7], "red-5")
        assert "The new general of Red is with Heavy foot 2." in table.log()

    def test_a_storm_takes_no_more_than_the_whole_army(self):
        table = voyage().field("red", 1, 4).turn("red").red.does(move("r0 r1 r2"), dice=[1, 6])
        assert (table.red.army, table.red.at, table.awaited) == ((), None, [])

    def test_a_defender_who_marches_up_rolls(self):
        table = invasion(at_war(season="spring", sea="b0-b1").place(blue="b0"))
        assert table.blue.does(give_battle("b0 b1"), dice=[5]).state.current_battle.city == "b1"

    @staticmethod
    def beaten_over_the_sea(**setup):
        table = at_war(season="spring", sea="r2-b1", **setup).turn("red")
        return table.red.does(attack("r2 b1"), dice=[4]).blue.does(give_battle())

    @pytest.mark.clause("impetus/retreat")
    def test_a_beaten_army_rolls_and_cannot_turn_back(self):
        table = self.beaten_over_the_sea(cut="r0-r2 r1-r2")
        table.fight(report("defender_won"), dice=[1, 2]).red.does(lose(units("red", 3, 7)))
        assert (table.red.at, len(table.red.army), table.awaited) == ("r2", 8, [])

    @pytest.mark.clause("impetus/after-storm")
    @pytest.mark.parametrize(("choice", "city"), [("stop", "r2"), ("go_on", "r0")])
    def test_it_may_stop_in_an_own_city_on_the_way(self, choice, city):
        table = self.beaten_over_the_sea().fight(report("defender_won"))
        assert table.red.advice(retreat("b1 r2 r0"))[0].startswith("17% chance of a storm")
        table.red.does(retreat("b1 r2 r0"), dice=[1, 1]).by_default()
        assert table.red.choices == ["Stop at R2", "Go on to R0"]
        assert table.red.does(after_storm(choice)).red.at == city

    def test_but_not_in_an_allys(self):
        table = self.beaten_over_the_sea().ally("red", "yellow").hand("yellow", "r2")
        table.fight(report("defender_won")).red.does(retreat("b1 r2 r0"))
        table.yellow.does(leave("grant"), dice=[1, 1]).by_default()
        assert (table.red.at, table.awaited) == ("r0", [])

    @pytest.mark.clause("impetus/one-army-a-city")
    def test_an_attacker_who_steps_back_after_a_draw_rolls_and_must_go_on(self):
        table = self.beaten_over_the_sea().fight(report("draw"), dice=[1, 1]).by_default()
        assert (table.red.at, len(table.red.army), table.awaited) == ("r2", 9, [])


@pytest.mark.clause("impetus/sea-storm")
class TestContingentsAtSea:
    @staticmethod
    def pledged(**setup):
        table = with_allies(season="spring", sea="y2-r2", **setup).turn("red")
        return table.red.does(call("yellow", "b1")).yellow.does(send(units("yellow", 3, 4, 7)))

    def test_storms_spare_them(self):
        assert len(self.pledged().red.does(attack("r2 b1")).yellow.army) == 10

    def test_if_the_club_says_so_a_storm_takes_from_the_contingent_and_the_rest_go_on(self):
        table = self.pledged(storms_strike="contingents_too")
        table.red.does(attack("r2 b1"), dice=[1, 2])
        assert table.yellow.refusal(lose(units("yellow", 3, 8))).startswith("sea-storm: Pick each")
        table.yellow.does(lose(units("yellow", 3, 7))).blue.does(give_battle())
        [contingent] = table.view().sheet.attackers.contingents
        assert (contingent.units, contingent.commander) == (("yellow-4",), "yellow-4")

    def test_then_the_sender_is_told_the_odds(self):
        table = with_allies(season="spring", sea="y2-r2", storms_strike="contingents_too")
        table.turn("red").red.does(call("yellow", "b1"))
        assert table.yellow.advice(send(["yellow-7"]))[-1].startswith("17% chance of a storm")

    def test_a_storm_takes_no_more_than_the_whole_contingent(self):
        table = self.pledged(storms_strike="contingents_too")
        table.red.does(attack("r2 b1"), dice=[1, 6]).blue.does(give_battle())
        assert (len(table.yellow.army), table.view().sheet.attackers.contingents) == (7, ())

    @pytest.mark.clause("impetus/contingent-sending")
    def test_a_contingent_moves_after_the_army(self):
        table = self.pledged(storms_strike="contingents_too", desert="r2-b1")
        table.red.does(attack("r2 b1"), dice=[2, 3, 4])
        rolls = [line for line in table.log() if "rolls" in line]
        assert [roll.split()[0] for roll in rolls] == ["Red", "Yellow", "Yellow"]


@pytest.mark.clause("impetus/sandstorm")
class TestInTheDesert:
    @pytest.mark.parametrize("season", ["spring", "summer", "autumn"])
    def test_every_season_needs_a_die_and_only_a_one_is_a_storm(self, season):
        table = Table(season, desert="r0-r1").turn("red").red.does(move("r0 r1"), dice=[2])
        assert table.log()[-1] == "Red crosses the desert to R1 unharmed."

    def test_a_single_loss_is_a_mounted_unit(self):
        table = Table(desert="r0-r1").turn("red").red.does(move("r0 r1"), dice=[1, 1])
        assert table.red.refusal(lose(["red-7"])).startswith("sandstorm: One loss must come from")
        assert len(table.red.does(lose(["red-3"])).red.army) == 9
        assert table.clause_of("A sandstorm strikes Red on the way to R1.") == "sandstorm"

    def test_the_first_loss_is_a_horse_not_a_camel_and_the_rest_are_free(self):
        table = Table(desert="r0-r1", red_army=CARAVAN).turn("red")
        table.red.does(move("r0 r1"), dice=[1, 2])
        refusal = table.red.refusal(lose(units("red", 3, 4)))
        assert refusal == "sandstorm: One loss must come from: Medium cavalry."
        assert table.red.does(lose(units("red", 2, 4))).red.lines == [1, 3, 5, 6, 7, 8]

    @pytest.mark.parametrize("line", [3, 4])
    def test_camels_are_neither_forced_to_go_nor_immune(self, line):
        table = Table(desert="r0-r1", red_army=CARAVAN).field("red", 1, 3, 4).turn("red")
        table.red.does(move("r0 r1"), dice=[1, 1]).red.does(lose(units("red", line)))
        assert line not in table.red.lines


@pytest.mark.clause("impetus/after-storm")
class TestAfterAStorm:
    @staticmethod
    def struck_on_the_first_step():
        return voyage().turn("red").red.does(move("r0 r1 r2"), dice=[1, 1]).by_default()

    def test_the_army_may_turn_back_stop_or_go_on(self):
        choices = self.struck_on_the_first_step().red.choices
        assert choices == ["Turn back to R0", "Stop at R1", "Go on to R2"]

    def test_going_on_needs_a_die_for_each_step_that_is_left(self):
        table = self.struck_on_the_first_step()
        assert table.red.advice(after_storm("go_on"))[0].startswith("17% chance of a storm")
        assert table.red.does(after_storm("go_on"), dice=[3]).red.at == "r2"

    @pytest.mark.parametrize(("choice", "city"), [("turn_back", "r0"), ("stop", "r1")])
    def test_giving_up_needs_no_die_but_uses_the_move(self, choice, city):
        table = self.struck_on_the_first_step().red.does(after_storm(choice))
        assert (table.red.at, table.awaited) == (city, [])

    def test_turning_back_from_the_second_step_goes_all_the_way_with_no_die(self):
        table = voyage().turn("red").red.does(move("r0 r1 r2"), dice=[5, 1, 1]).by_default()
        assert table.red.does(after_storm("turn_back")).red.at == "r0"

    def test_before_an_enemys_city_the_army_stops_at_the_near_end(self):
        table = at_war(desert="r2-b1").place(red="r0").turn("red")
        table.red.does(attack("r0 r2 b1"), dice=[1, 1]).by_default().red.does(after_storm("stop"))
        assert (table.red.at, table.red.camped, table.awaited) == ("r2", False, [])

    def test_it_cannot_stop_in_a_neutrals_city(self):
        table = Table(desert="r1-y2").place(red="r1").turn("red").red.does(move("r1 y2 r2"))
        table.yellow.does(leave("grant"), dice=[1, 1]).by_default()
        assert table.red.choices == ["Turn back to R1", "Go on to R2"]

    @pytest.mark.clause("impetus/capital-shield")
    def test_an_abandoned_march_is_no_attack(self):
        table = at_war(desert="r2-b1").turn("red").red.does(attack("r2 b1"), dice=[1, 1])
        table.by_default().red.does(after_storm("turn_back"))
        assert (table.red.attacked, table.red.open_capitals, table.awaited) == (False, (), [])

    def test_a_defender_who_turns_back_leaves_the_city_to_its_walls(self):
        table = invasion(at_war(desert="b0-b1").place(blue="b0"))
        table.blue.does(give_battle("b0 b1"), dice=[1, 1]).by_default()
        table.blue.does(after_storm("turn_back"), dice=[5])
        assert (table.state.holders["b1"], table.blue.at) == ("red", "b0")

    def test_one_who_turns_back_from_a_withdrawal_is_besieged_inside(self):
        table = invasion(at_war(desert="b0-b1")).blue.does(withdraw("b1 b0"), dice=[1, 1])
        table.by_default().blue.does(after_storm("turn_back"), dice=[5])
        assert "B1 holds: Red rolls 5, needing 6." in table.log()

    def test_a_besieger_who_turns_back_has_lifted_his_siege_and_must_attack_anew(self):
        table = siege(desert="r2-b1").turn("red").red.does(move("b1 r2"), dice=[1, 1])
        table.by_default().red.does(after_storm("turn_back"))
        assert (table.red.at, table.state.sieges) == ("b1", {})
        assert "Attack B1" in table.turn("red").red.choices


@pytest.mark.parametrize(("sea", "refuge"), [("b0-b1", "b2"), ("b1-b2", "b0")])
def test_a_retreat_goes_by_land_by_default(sea, refuge):
    blue = battle(at_war(season="spring", sea=sea)).fight(report("attacker_won")).blue
    assert blue.question().default == ["b1", refuge]


@pytest.mark.parametrize(("land", "sea", "haven"), [("r1-b1", "r2-b1", "r1"), ("", "r1-b1", "r2")])
def test_so_does_a_step_back(land, sea, haven):
    table = at_war(season="spring", land=land, sea=sea).place(red=haven)
    assert battle(table, f"{haven} b1").fight(report("draw")).red.question().default == haven


def test_a_guests_storm_spares_the_contingent_that_it_leaves_at_the_battle():
    table = at_war(season="spring", desert="b1-g1", cut="b2-g1 g2-y1").ally("blue", "green")
    invasion(table.place(green="b1", blue="b2").field("green", 1, 2, 3, 4))
    table.blue.does(call("green", "b1")).green.does(send(units("green", 1, 2, 3)))
    table.blue.does(give_battle("b2 b1")).green.does(step_back("g1"), dice=[1, 4])
    assert (
        table.green.army
        == table.state.contingent("green").units
        == ("green-1", "green-2", "green-3")
    )
