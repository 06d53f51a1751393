import pytest

from condotta.rulesets.impetus.winter import Winter
from tests.impetus.answers import lose, name_general, quarters, recruit, step_back, units
from tests.impetus.scenes import siege
from tests.impetus.table import ARMY, Table, unit


def in_the_field(**setup):
    return siege(season="winter", **setup)


@pytest.mark.clause("impetus/winter-quarters")
class TestQuarters:
    def test_an_army_in_a_friendly_city_stays_there(self):
        table = Table("winter").ally("red", "green").place(red="g1").play(Winter())
        assert (table.red.at, table.awaited) == ("g1", [])

    def test_one_in_the_field_goes_any_distance_through_friendly_cities_without_asking(self):
        table = in_the_field().ally("red", "yellow").place(yellow="y0").play(Winter())
        table.red.does(quarters("b1 r2 y2 y1"))
        assert (table.red.at, table.red.camped, table.awaited) == ("y1", False, [])

    def test_it_does_not_share_an_allys_city(self):
        table = in_the_field().ally("red", "yellow").play(Winter())
        assert table.red.refusal(quarters("b1 r2 y2")) == table.red.obstacles["y2"]
        assert table.red.obstacles["y2"].startswith("winter-quarters: Winter in a free friendly")

    def test_a_guest_makes_way_for_the_holder(self):
        table = in_the_field().ally("red", "yellow").place(yellow="r2").play(Winter())
        table.red.does(quarters("b1 r2")).yellow.does(step_back("y2"))
        assert (table.red.at, table.yellow.at) == ("r2", "y2")

    def test_it_goes_by_land_if_it_can_however_long_the_way(self):
        table = in_the_field(sea="b1-r0").hand("yellow", "r1").play(Winter())
        assert table.red.choices == ["Winter in R2", "Winter in R0 by way of R2"]

    def test_otherwise_by_sea_with_a_die_for_each_step(self):
        table = in_the_field(sea="r2-b1 r0-r2 r1-r2").play(Winter())
        assert table.red.advice(quarters("b1 r2 r0"))[0].startswith("31% chance of a storm")
        assert table.red.does(quarters("b1 r2 r0"), dice=[2, 6]).red.at == "r0"

    @pytest.mark.clause("impetus/after-storm")
    @pytest.mark.parametrize("route", ["sea", "desert"])
    def test_after_a_storm_it_must_go_on(self, route):
        table = in_the_field(**{route: "r2-b1"}).play(Winter())
        table.red.does(quarters("b1 r2"), dice=[1, 5]).red.does(lose(units("red", 3, 7, 8, 9, 10)))
        assert (table.red.at, table.red.asked) == ("r2", ["recruit"])

    def test_the_desert_counts_as_land(self):
        table = in_the_field(desert="r2-b1", sea="b1-r0").play(Winter())
        assert {path[1] for path in table.red.question().options} == {"r2"}

    def test_with_no_route_it_is_destroyed_and_starts_again_from_its_recruits(self):
        table = in_the_field().hand("yellow", "r2").play(Winter())
        # It is asked all the same, as it would be if a secret ally could shelter it.
        assert table.red.choices == ["There is no way home: the army is lost"]
        table.red.does(quarters(""))
        assert "The troops of Red have no way home, and are destroyed." in table.log()
        table.red.does(recruit(units("red", 1, 2, 3))).red.does(name_general("red-2"))
        assert (table.red.at, table.red.lines, table.red.general) == ("r0", [1, 2, 3], "red-2")

    def test_armies_march_in_the_years_order(self):
        table = in_the_field().besiege("green", "y1")
        table.state.order = ("green", "yellow", "red", "blue")
        assert table.play(Winter()).awaited == [("green", "choose_quarters")]

    def test_hunger_comes_first_then_sieges_lift_then_the_march_then_the_recruits(self):
        table = siege(season="autumn").end_season(dice=[1]).by_default()
        table.red.does(quarters("b1 r2"), dice=[6, 1, 1, 1])
        assert table.log()[1:7] == [
            "The army of Blue is out of supply: hunger takes 1 unit.",
            "Blue loses Skirmishers 1 to the reserve.",
            "Winter of year 1",
            "The siege of B1 by Red is over.",
            "Red marches to R2.",
            "Blue recruits Skirmishers 1: up to 2 for the capital + 2 for its other cities.",
        ]


@pytest.mark.clause("impetus/recruits")
class TestRecruits:
    @staticmethod
    def winter_with(fielded):
        """Red lists 12 units, and holds its capital and three cities. Its vassal holds three."""
        table = Table("winter", red_army=(*ARMY, unit("T", 1), unit("T", 1))).hand("red", "g2")
        return table.vassal("blue", of="red").field("red", *range(1, fielded + 1)).play(Winter())

    def test_the_capital_brings_two_and_each_other_own_city_one_however_cut_off(self):
        assert len(self.winter_with(5).by_default().red.army) == 10

    @pytest.mark.clause("impetus/reserve")
    def test_an_army_never_outgrows_its_list(self):
        table = self.winter_with(10)
        assert (len(table.red.army), len(table.blue.army), table.awaited) == (12, 10, [])

    def test_the_owner_picks_whatever_the_vd(self):
        table = self.winter_with(1).red.does(recruit(units("red", 12, 2, 3, 4, 5)))
        assert (table.red.lines, table.red.general) == ([1, 2, 3, 4, 5, 12], "red-1")

    @pytest.mark.parametrize(
        ("lines", "reason"),
        [
            ((6, 7, 8, 9), "Pick exactly 5 units."),
            ((6, 7, 8, 9, 10, 11), "Pick exactly 5 units."),
            ((5, 6, 7, 8, 9), "Pick each unit once, and only from those listed."),
        ],
    )
    def test_recruiting_is_compulsory_and_from_the_reserve_only(self, lines, reason):
        refusal = self.winter_with(5).red.refusal(recruit(units("red", *lines)))
        assert refusal == f"recruits: {reason}"

    def test_a_vassal_recruits_for_his_own_capital(self):
        table = Table("winter").vassal("red", of="blue").hand("blue", "r1", "r2").field("red", 1)
        assert len(table.play(Winter()).by_default().red.army) == 1 + 2

    def test_the_old_generals_unit_comes_back_as_a_plain_one(self):
        table = Table("winter").field("red", *range(2, 11)).play(Winter())
        assert (len(table.red.army), table.red.general) == (10, "red-2")
