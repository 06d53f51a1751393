"""The queue for an area, the length of the turn, and the frozen map."""

import pytest

from tests.games.mordheim.answers import DRAWN, FORFEIT, LOST, WON, attack, watch
from tests.games.mordheim.scenes import flanked, invasion, two_fronts
from tests.games.mordheim.table import Table

THREE_ON_BLUE = {"red": attack("r2 b2"), "green": attack("g1 b1"), "yellow": attack("y2 b2")}
TWO_PAIRS = {"red": attack("r2 b2"), "green": attack("g2 y2")}


def queue(table=None, **orders):
    return (table or Table()).declare(red=attack("r2 b2"), green=attack("g2 b2"), **orders)


@pytest.mark.clause("mordheim/attack-queue")
class TestTheQueue:
    def test_the_second_attacker_waits_for_the_first_fight_but_not_for_its_sequences(self):
        table = queue().meet()
        assert table.green.asked == []
        assert table.agree(WON).green.asked == ["state_wishes"]

    @pytest.mark.parametrize(("first", "holder"), [(WON, "red"), (LOST, "blue"), (DRAWN, "blue")])
    def test_he_fights_whoever_holds_the_area_by_then(self, first, holder):
        assert queue().fight(first).state.fights["green"].defender == holder

    @pytest.mark.parametrize(("second", "holder"), [(WON, "green"), (LOST, "red"), (DRAWN, "red")])
    def test_the_last_to_win_holds_it(self, second, holder):
        assert queue().fight(WON).fight(second, "green").holders("b2") == [holder]

    def test_the_new_holder_has_no_watch(self):
        table = queue(blue=watch("b0")).blue.does(FORFEIT).meet("green")
        assert table.infiltrators("red", "green") == []

    def test_the_new_holder_counts_the_area_on_top_of_the_frozen_map(self):
        table = queue(Table().give_more("red", 2)).fight(WON).meet("green", dice=[6, 5, 1, 1])
        assert table.late("red", "green") == {1: "overstretch"}

    def test_what_he_takes_from_a_pocket_he_defends_as_isolated(self):
        table = queue(Table().hand("yellow", "r1").set("red", at="r2")).fight(WON)
        assert table.meet("green", dice=[5, 4, 1, 1]).late("red", "green") == {1: "isolation"}

    def test_fights_for_different_areas_are_open_side_by_side(self):
        assert two_fronts().blue.asked == ["state_wishes", "state_wishes"]


@pytest.mark.clause("mordheim/turn-length")
class TestTheLengthOfATurn:
    @pytest.mark.parametrize(
        ("orders", "every_fight", "busiest_warband"),
        [
            ({"red": attack("r2 b2")}, 3, 3),
            (THREE_ON_BLUE, 5, 5),
            (TWO_PAIRS, 4, 3),
            ({**TWO_PAIRS, "blue": attack("b2 r2"), "yellow": attack("y2 g2")}, 6, 4),
            ({"red": attack("r2 b2"), "green": attack("g2 hub")}, 3, 3),
            ({**TWO_PAIRS, "blue": attack("b2 hub"), "yellow": attack("y2 hub")}, 5, 4),
        ],
    )
    def test_three_weeks_and_one_for_each_further_fight(self, orders, every_fight, busiest_warband):
        weeks = [
            Table(add="g1-b1 y2-b2", extra_weeks=reading).declare(**orders).view.weeks
            for reading in ("every_fight", "busiest_warband")
        ]
        assert weeks == [every_fight, busiest_warband]

    def test_it_ends_as_soon_as_all_are_fought(self):
        table = Table(add="g1-b1 y2-b2").declare(**THREE_ON_BLUE).fight(WON).fight(WON, "green")
        assert table.state.turn == 1
        assert table.fight(WON, "yellow").red.by_default("fall_back").state.turn == 2

    def test_a_forfeit_does_not_shorten_it(self):
        assert two_fronts().red.does(FORFEIT).view.weeks == 4

    def test_with_no_fight_it_ends_once_the_income_is_taken(self):
        table = Table().declare(red=watch("r0"), dice=[1, 2])
        assert (table.state.turn, table.leave_rosters().state.turn) == (1, 2)


@pytest.mark.clause("mordheim/standings")
class TestTheFrozenMap:
    def test_areas_and_points_move_only_when_every_fight_is_over(self):
        table = flanked().open()
        table.declare(red=attack("r2 b2"), blue=attack("b2 hub"), green=attack("g1 b1"))
        table.declare(yellow=attack("y2 g2")).fight(WON).fight(LOST, "yellow")
        assert (table.holders("b2 hub"), table.red.score.total) == (["blue", None], 2)
        table.fight(WON, "green").yellow.by_default()
        assert table.holders("b2 hub b1") == ["red", "blue", "green"]
        assert table.view.history[-1] == {"red": 3, "blue": 1, "green": 3, "yellow": 2}

    def test_an_area_lost_this_turn_isolates_nothing_yet(self):
        assert two_fronts().fight(WON, "green").meet("red").late("blue") == {}

    def test_an_area_lost_this_turn_still_counts_towards_the_gap(self):
        table = two_fronts(flanked().give_more("green", 2)).fight(WON).meet("green")
        assert table.late("green", "green") == {}


@pytest.mark.clause("mordheim/campaign-points")
def test_an_area_is_worth_what_it_is_worth_to_its_holders_kind():
    pages = {"b2": {"points": 2, "points_for": {"skaven": 4}}, "b1": {"points": 5}}
    table = Table(seats=("red", "blue"), pages=pages | {"r1": {"points": 5}})
    table.set("blue", kind="skaven").open()
    assert table.game.scores() == {"red": 6, "blue": 9}
    invasion(table).declare(blue=attack("b2 r2")).fight(WON).fight(LOST, "blue").blue.by_default()
    assert table.game.scores() == {"red": 8, "blue": 5}
    assert "Red has 8 campaign points = 8 from areas + 0 extra." in table.log
