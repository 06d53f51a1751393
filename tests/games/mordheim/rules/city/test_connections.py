"""Isolation and the free move."""

from random import Random

import pytest

from tests.games.mordheim.answers import attack, watch
from tests.games.mordheim.table import PATHS, Table

CHAIN = "r0-r1 r1-r2 r2-b3 b3-r4 r4-r5 r5-r6 b3-b0 r5-b7 b7-b0"


def chain(paths=CHAIN, *, at="r1", **options):
    """Blue's B3 lies between Red's camp, R1 and R2, and its R4 to R6."""
    return Table(paths=paths, seats=("red", "blue"), outskirts=(), **options).set("red", at=at)


def moves(table):
    return {each["area"] for each in table.ask("red").red.options if each["order"] == "watch"}


def attacks(table):
    orders = table.ask("red").red.options
    return {f"{each['origin']} {each['area']}" for each in orders if each["order"] == "attack"}


@pytest.mark.clause("mordheim/isolation")
@pytest.mark.clause("mordheim/free-move")
def test_two_neighbours_beyond_a_rivals_area_are_both_isolated_and_both_score():
    table = chain("r0-r1 r1-r2 r2-b3 b3-r4 r4-r5 b3-b0").open()
    assert table.view.isolated == ("r4", "r5")
    assert table.red.score.total == 4
    table.blue.does(watch("b0"))
    for area in ("r4", "r5"):
        assert table.red.refusal(watch(area)) == (
            "free-move: It is isolated, so the free move cannot reach it."
        )
    assert table.red.does(watch("r2"), dice=[1, 2, 1, 2]).red.at == "r2"


@pytest.mark.clause("mordheim/isolation")
class TestIsolation:
    def test_losing_the_only_way_out_of_camp_isolates_everything(self):
        table = chain(at="r0").hand("red", "b3").hand("blue", "r1")
        assert set(table.view.isolated) == {"r2", "b3", "r4", "r5", "r6", "r1"}

    @pytest.mark.parametrize("unowned_areas", ["claimed", "closed"])
    def test_an_own_area_beyond_an_unowned_one_is_within_reach(self, unowned_areas):
        table = chain(CHAIN.replace("b3", "gap"), unowned_areas=unowned_areas)
        assert table.view.isolated == ()
        assert moves(table) == {"r0", "r1", "r2", "r4", "r5", "r6"}
        assert table.red.refusal(watch("b7")) == "free-move: Keep watch from an area of your own."
        assert table.red.does(attack("r5 b7")).red.at == "r5"

    def test_so_is_the_rest_of_a_pocket(self):
        table = chain(CHAIN.replace("r5", "gap"), at="r6")
        assert (table.view.isolated, moves(table) >= {"r4", "r6"}) == (("r4", "r6"), True)

    @pytest.mark.parametrize("isolated_from", ["camp", "largest_group"])
    def test_on_any_map_an_own_area_is_isolated_or_within_reach(self, isolated_from):
        rng = Random(0)
        for _ in range(30):
            paths = " ".join(each.replace("-", rng.choice("-->")) for each in PATHS.split())
            table = Table(paths=paths, isolated_from=isolated_from)
            for area in table.state.setup.districts:
                table.state.holders.pop(area, None)
                if holder := rng.choice(["red", "red", "blue", None]):
                    table.hand(holder, area)
            own = table.state.areas("red")
            table.set("red", at=rng.choice(own))
            assert set(own) - set(table.view.isolated) <= moves(table) <= set(own)

    def test_no_way_leads_through_an_unused_camp(self):
        assert chain(add="r2-g0 g0-r4").view.isolated == ("r4", "r5", "r6")

    def test_the_largest_group_may_count_in_place_of_the_camp(self):
        table = chain(add="r6-r8", isolated_from="largest_group")
        assert table.view.isolated == ("r1", "r2")

    def test_groups_that_tie_for_largest_are_all_safe(self):
        assert chain(isolated_from="largest_group").view.isolated == ()


@pytest.mark.clause("mordheim/free-move")
class TestTheFreeMove:
    def test_an_attack_starts_from_any_area_within_reach(self):
        assert attacks(chain(at="r0")) == {"r2 b3"}

    def test_one_in_a_pocket_moves_and_attacks_within_it_or_leaves_it(self):
        assert moves(chain(at="r6")) == {"r0", "r1", "r2", "r4", "r5", "r6"}
        assert attacks(chain(at="r6")) == {"r2 b3", "r4 b3", "r5 b7"}

    def test_one_who_has_left_a_pocket_cannot_go_back(self):
        table = chain(at="r6").declare(red=watch("r2"), dice=[1, 2]).leave_rosters()
        table.blue.does(watch("b0"))
        assert table.red.refusal(watch("r6")).startswith("free-move: It is isolated")

    def test_from_the_largest_group_only_the_camp_itself_is_within_reach(self):
        table = chain(at="r4", add="r6-r8", isolated_from="largest_group")
        assert moves(table) == {"r0", "r4", "r5", "r6", "r8"}

    def test_from_a_camp_that_is_cut_off_the_largest_group_is_within_reach(self):
        table = chain(at="r0", add="r6-r8", isolated_from="largest_group")
        assert moves(table) == {"r0", "r1", "r2", "r4", "r5", "r6", "r8"}


@pytest.mark.clause("mordheim/map")
class TestOneWayPaths:
    def test_an_attack_follows_the_arrow(self):
        assert attacks(chain("r0-r1 r1>b1 b2>r1 b1-b0 b2-b0")) == {"r1 b1"}

    def test_an_arrow_isolates_nothing_and_so_does_not_bar_the_free_move(self):
        table = chain("r0-r1 r2>r1 r2-b0")
        assert (moves(table), table.view.isolated) == ({"r0", "r1", "r2"}, ())

    def test_no_arrow_keeps_a_warband_from_its_camp(self):
        assert moves(chain("r0>r1 r1>r2 r2-b0", at="r2")) == {"r0", "r1", "r2"}


@pytest.mark.clause("mordheim/base-camp")
class TestCamps:
    def test_one_with_only_its_camp_is_still_in_the_campaign_and_may_attack(self):
        assert attacks(Table().hand("blue", "r1", "r2")) == {"r0 r1"}

    def test_nothing_can_take_the_camp(self):
        table = Table().hand("blue", "r1", "r2").ask("blue")
        assert table.blue.refusal(attack("r1 r0")) == (
            "base-camp: A camp is open only to its own warband."
        )

    def test_one_whose_neighbours_are_all_camps_used_or_not_can_only_watch(self):
        assert attacks(chain("r0-r1 r1-b0 r1-g0")) == set()

    def test_a_camp_scores_what_its_page_says(self):
        assert Table(pages={"r0": {"points": 3}}).open().red.score.total == 5
