from itertools import pairwise, permutations

import pytest

from condotta.games.impetus.rules.year.winter import Winter
from condotta.games.impetus.web.choices import campaign_card
from condotta.kernel.words import ENGLISH
from tests.games.impetus.answers import (
    leave,
    lose,
    name_general,
    quarters,
    recruit,
    step_back,
    units,
    via,
)
from tests.games.impetus.scenes import siege
from tests.games.impetus.table import ARMY, Table, unit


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
        assert table.red.choices[:2] == ["Winter in R2", "Winter in R0 by way of R2"]
        assert table.red.refusal(quarters("b1 r0")).startswith("winter-quarters:")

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

    @pytest.mark.clause("impetus/passage")
    def test_a_neutral_may_give_it_leave(self):
        table = in_the_field().hand("yellow", "r2").play(Winter())
        assert table.red.advice(quarters("b1 r2 r0")) == ["Yellow must let you cross R2."]
        assert table.red.does(quarters("b1 r2 r0")).awaited == [("yellow", "grant_passage")]
        table.yellow.does(leave("grant"))
        assert (table.red.at, len(table.red.army), table.state.passages) == ("r0", 10, ())

    def test_each_city_is_asked_for_and_after_a_refusal_the_player_picks_again(self):
        table = in_the_field().hand("green", "r2").play(Winter())
        table.red.does(quarters("b1 r2 y2 r1")).green.does(leave("grant"))
        assert table.yellow.does(leave("refuse")).red.at == "b1"
        assert not any("Y2" in choice for choice in table.red.choices)
        assert (table.red.does(quarters("b1 r2 r1")).red.at, table.awaited) == ("r1", [])

    def test_it_sails_only_once_leave_by_land_is_refused(self):
        table = in_the_field(sea="b1-r0").hand("yellow", "r2").play(Winter())
        assert table.red.refusal(quarters("b1 r0")).startswith("winter-quarters:")
        table.red.does(quarters("b1 r2 r0")).yellow.does(leave("refuse"))
        assert table.red.does(quarters("b1 r0"), dice=[2]).red.at == "r0"

    def test_a_siege_that_winter_has_lifted_bars_no_way(self):
        table = in_the_field().hand("yellow", "r2").besiege("green", "r2").play(Winter())
        assert table.red.does(quarters("b1 r2 r0")).yellow.does(leave("grant")).red.at == "r0"

    def test_the_default_keeps_a_secret_alliance_if_any_route_does(self):
        table = in_the_field(land="b1-y1 y1-r0").hand("green", "r2")
        table.ally("red", "yellow", secret=True).play(Winter()).by_default()
        assert table.green.does(leave("grant")).red.secret_allies == ("yellow",)

    def test_a_route_that_is_being_plotted_is_named_and_drawn(self):
        table = in_the_field(land="r2-y1 r2-y0 r0-y0 r1-y0").play(Winter())
        red = table.red.does(via("r2")).red.does(via("y1")).red
        assert "leads to Y1 by way of R2." in ENGLISH.render(red.question().prompt)
        card = campaign_card(red.question(), table.state.setup, table.view("red"))
        assert card.route == ("b1", "r2", "y1")

    def test_its_player_may_pick_any_route_even_among_too_many_to_list(self):
        def routes(plotted):
            table = in_the_field(land="r2-y1 r2-y0 r0-y0 r1-y0").play(Winter())
            for city in plotted:
                table.red.does(via(city))
            for option in table.red.question().options:
                yield from routes([*plotted, option["via"]]) if "via" in option else [option]

        # Blue bars the way east, so every route goes through R2 and on by Yellow's cities or none.
        links = in_the_field(land="r2-y1 r2-y0 r0-y0 r1-y0").state.setup.links
        lawful = {
            path
            for length in range(6)
            for rest in permutations(["r0", "r1", "y0", "y1", "y2"], length)
            if (path := ("b1", "r2", *rest))[-1].startswith("r")
            and all(there in links[here] for here, there in pairwise(path))
        }
        assert len(lawful) > 20
        assert set(map(tuple, routes([]))) == lawful

    @pytest.mark.clause("impetus/hunger")
    @pytest.mark.parametrize(("die", "left"), [(3, 9), (4, 8)])
    def test_with_no_route_it_slips_home_the_shortest_way_and_rolls_for_hunger(self, die, left):
        table = in_the_field().hand("blue", "r2").play(Winter())
        # It is asked all the same, as it would be if a secret ally could shelter it.
        assert table.red.choices == ["Slip home to R0 by way of R2", "Slip home to R1 by way of R2"]
        table.red.does(quarters("b1 r2 r1"), dice=[die]).by_default()
        assert (table.red.at, table.red.camped) == ("r1", False)
        assert f"hunger takes {10 - left} unit" in table.log()[3]

    def test_so_does_one_that_is_refused_leave_and_storms_still_strike_it(self):
        table = in_the_field(desert="r2-b1").hand("yellow", "r2").play(Winter())
        table.red.does(quarters("b1 r2 r0")).yellow.does(leave("refuse"))
        table.red.does(quarters("b1 r2 r0"), dice=[1])
        table.red.does(lose(["red-7"]), dice=[1, 4]).red.does(lose(units("red", 3, 8, 9, 10)))
        assert (table.red.at, table.red.lines) == ("r0", [1, 2, 4, 5, 6])

    def test_one_that_no_road_joins_to_home_still_gets_there(self):
        table = in_the_field(cut="r2-b1 b2-g1").play(Winter())
        assert table.red.does(quarters("r0"), dice=[1]).by_default().red.at == "r0"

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

    def test_a_lost_army_starts_again_in_its_capital(self):
        table = Table("winter").field("red").play(Winter())
        table.red.does(recruit(units("red", 1, 2, 3, 4))).red.does(name_general("red-2"))
        assert (table.red.at, table.red.lines, table.red.general) == ("r0", [1, 2, 3, 4], "red-2")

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
