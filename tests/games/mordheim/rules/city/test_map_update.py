"""Where the warbands stand once the fights are over."""

import pytest

from tests.games.mordheim.answers import DRAWN, LOST, WON, attack, fall_back
from tests.games.mordheim.scenes import invasion
from tests.games.mordheim.table import Table


def raided(**setup):
    """Red has drawn at B2, and lost R2, from which it came."""
    table = Table(**setup).declare(red=attack("r2 b2"), yellow=attack("y2 r2"))
    return table.fight(DRAWN).fight(WON, "yellow")


@pytest.mark.clause("mordheim/fight-result")
class TestFallingBack:
    def test_the_winner_stands_in_the_area_and_a_loser_who_was_elsewhere_stays_there(self):
        table = invasion(Table().set("blue", at="b1")).fight(WON)
        assert (table.holders("b2"), table.red.at, table.blue.at) == (["red"], "b2", "b1")

    def test_a_defender_who_stood_in_it_goes_to_his_camp_or_any_area_of_his_even_isolated(self):
        table = invasion(Table().set("blue", at="b2").give_more("blue", 1)).fight(WON)
        assert table.blue.options == ["b0", "b1", "s1"]
        assert "s1" in table.view.isolated
        assert table.blue.does(fall_back("s1")).blue.at == "s1"

    def test_a_beaten_attacker_falls_back_and_the_defender_has_not_moved(self):
        table = invasion().fight(LOST)
        assert (set(table.red.options), table.blue.at) == ({"r0", "r1", "r2"}, "b0")

    def test_with_nothing_else_left_he_goes_to_his_camp_unasked(self):
        table = invasion(Table().hand("green", "b1").set("blue", at="b2"))
        assert table.meet(dice=[1, 1, 1, 1]).agree(WON).leave_rosters().blue.at == "b0"

    def test_a_winner_who_loses_the_area_to_the_next_attacker_falls_back(self):
        table = Table().declare(red=attack("r2 b2"), green=attack("g2 b2"))
        assert table.fight(WON).fight(WON, "green").awaited == [("red", "fall_back")]


@pytest.mark.clause("mordheim/stalemate")
class TestStalemates:
    def test_the_defender_keeps_the_area_and_the_attacker_returns_to_his_origin(self):
        table = invasion(add="r1-b2").fight(DRAWN)
        assert (table.holders("b2"), table.red.at) == (["blue"], "r2")

    def test_with_that_lost_he_goes_to_the_nearest_across_anybodys_areas(self):
        assert raided().red.at == "r1"

    def test_he_picks_among_the_equally_near_even_if_isolated(self):
        table = raided(add="r3-g2")
        assert set(table.red.options) == {"r1", "r3"}
        assert table.red.does(fall_back("r3")).red.at == "r3"
