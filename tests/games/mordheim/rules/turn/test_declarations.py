import pytest

from condotta.games.mordheim.rules.records import Award
from tests.games.mordheim.answers import WON, attack, watch
from tests.games.mordheim.scenes import invasion
from tests.games.mordheim.table import SEATS, Table


def tied(*seats):
    table = Table()
    for seat in seats:
        table.light(seat, rating=10)
    return table


@pytest.mark.clause("mordheim/declaration-order")
class TestTheOrder:
    def test_the_fewest_points_go_first_and_then_the_lowest_rating(self):
        worth = {"r1": 6, "b1": 4, "g1": 6, "y1": 8}
        table = Table(pages={area: {"points": points} for area, points in worth.items()})
        for seat, rating in zip(SEATS, (120, 150, 110, 90), strict=True):
            table.light(seat, rating=rating)
        assert table.open().state.order == ("blue", "green", "red", "yellow")

    def test_extra_points_count(self):
        table = Table()
        table.state.awards = (Award("red", 1, "other"),)
        assert table.open().state.order == ("blue", "green", "yellow", "red")

    def test_those_who_tie_on_both_dice_off_and_the_log_says_so(self):
        table = tied("red", "green").open(dice=[5, 2])
        assert table.state.order == ("green", "red", "blue", "yellow")
        told = "Red and Green tie on points and rating, and dice off: the lowest declares first."
        assert told in table.log

    def test_only_those_still_tied_roll_again(self):
        table = tied("red", "blue", "green").open(dice=[3, 3, 4, 6, 5])
        assert table.state.order == ("blue", "red", "green", "yellow")

    def test_declarations_are_open_and_one_at_a_time(self):
        table = Table().open()
        assert table.awaited == [("red", "declare")]
        table.red.does(attack("r2 b2"))
        assert table.awaited == [("blue", "declare")]
        assert table.log[-1] == "Red attacks B2 from R2, against Blue."

    def test_the_passive_answer_is_a_watch_in_place(self):
        assert Table().set("red", at="r1").open().red.question().default == watch("r1").value


@pytest.mark.clause("mordheim/attack")
class TestAttacks:
    def test_moving_into_a_rivals_area_starts_a_fight(self):
        assert invasion().awaited == [("red", "state_wishes"), ("blue", "state_wishes")]

    @pytest.mark.parametrize(
        ("path", "reason"),
        [
            ("r2 b1", "No path leads there from an area that you can reach."),
            ("r1 b2", "Attack a rival's area, along a path"),
            ("r1 r2", "Attack a rival's area, along a path"),
            ("r2 nowhere", "Attack a rival's area, along a path"),
        ],
    )
    def test_only_an_adjacent_rival_can_be_attacked(self, path, reason):
        assert Table().ask("red").red.refusal(attack(path)).startswith(f"attack: {reason}")

    def test_an_unowned_area_is_claimed_with_no_fight_and_no_income(self):
        table = Table().declare(red=attack("r2 hub"))
        assert (table.state.turn, table.holders("hub"), table.red.at) == (2, ["red"], "hub")

    def test_a_second_claimant_fights_the_first(self):
        table = Table().declare(red=attack("r2 hub"), blue=attack("b2 hub"))
        assert table.state.fights["blue"].sides == ("blue", "red")
        assert table.fight(WON, "blue").holders("hub") == ["blue"]

    def test_unowned_areas_may_be_closed(self):
        assert Table(unowned_areas="closed").ask("red").red.refusal(attack("r2 hub")) == (
            "attack: Unowned areas are closed in this campaign."
        )

    @pytest.mark.parametrize("order", [("red", "blue"), ("blue", "red")])
    def test_two_who_attack_each_other_fight_twice_and_may_swap_areas(self, order):
        table = Table().declare(red=attack("r2 b2"), blue=attack("b2 r2"))
        for fight in order:
            table.fight(WON, fight)
        assert table.holders("r2 b2") == ["blue", "red"]
        assert (table.red.at, table.blue.at) == ("b2", "r2")

    def test_an_attack_stands_though_its_origin_is_lost_and_its_prize_is_isolated(self):
        table = Table().declare(red=attack("r2 b2"), yellow=attack("y2 r2"))
        table.fight(WON, "yellow").fight(WON, "red")
        assert (table.holders("r2 b2"), table.view.isolated) == (["yellow", "red"], ("b2",))

    def test_the_attacker_is_told_what_he_risks(self):
        table = Table().give_more("red", 3).hand("green", "b1").ask("blue", "red")
        assert table.blue.does(watch("b0")).red.advice(attack("r2 b2")) == [
            "You hold more areas: each of your models is late on 6+.",
            "The area is isolated: each defender is late on 5+.",
            "Blue keeps watch: D3 more of its models infiltrate.",
        ]
