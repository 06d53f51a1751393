import pytest

from condotta.games.impetus.rules.movement.supply import EndOfSeasonSupply
from tests.games.impetus.answers import HOLD, SORTIE, attack, leave, lose, move, stand_siege, units
from tests.games.impetus.scenes import at_war, invasion, siege
from tests.games.impetus.table import Table

HUNGRY = "You will arrive out of supply, and lose units to hunger."


def far_from_home(**setup):
    """Blue's city B1 touches no city of Red's: R2, in between, is Yellow's and may be crossed."""
    table = at_war(**setup).hand("yellow", "r2").set("yellow", lets_pass=("red",))
    return table.place(red="r1")


def red_attacks(table, *, dice=()):
    return table.turn("red").red.does(attack("r1 r2 b1"), dice=dice)


@pytest.mark.clause("impetus/supply")
class TestSupply:
    @pytest.mark.parametrize("route", ["land", "sea"])
    def test_an_own_city_one_route_away_feeds_an_army_in_the_field(self, route):
        table = at_war(**{route: "r2-b1"}).turn("red")
        assert HUNGRY not in table.red.advice(attack("r2 b1"))
        assert len(table.red.does(attack("r2 b1")).red.army) == 10

    @pytest.mark.parametrize(
        "befriend",
        [
            lambda table: table.ally("red", "yellow"),
            lambda table: table.vassal("red", of="yellow"),
            lambda table: table.vassal("yellow", of="red"),
        ],
        ids=["ally", "lord", "vassal"],
    )
    def test_so_does_a_friends(self, befriend):
        assert red_attacks(befriend(far_from_home())).awaited == [("blue", "defend")]

    def test_a_neutrals_does_not(self):
        table = far_from_home().turn("red")
        assert HUNGRY in table.red.advice(attack("r1 r2 b1"))
        assert table.red.does(attack("r1 r2 b1"), dice=[1]).awaited == [("red", "lose_units")]

    def test_a_besieged_city_feeds_nobody(self):
        table = siege(season="autumn").field("blue").besiege("yellow", "r2").ally("yellow", "blue")
        table.play(EndOfSeasonSupply(), dice=[1])
        assert table.awaited == [("red", "lose_units")]

    def test_a_guest_is_fed_by_its_host(self):
        table = Table("autumn").ally("red", "green").place(red="g1").play(EndOfSeasonSupply())
        assert table.log() == []

    def test_the_club_may_let_supply_run_along_any_chain_of_routes(self):
        table = red_attacks(far_from_home(supply_reaches="chain"))
        assert table.awaited == [("blue", "defend")]

    def test_an_enemys_city_breaks_the_chain(self):
        table = Table("autumn", supply_reaches="chain").besiege("red", "b2").war("red", "green")
        assert table.play(EndOfSeasonSupply(), dice=[1]).awaited == [("red", "lose_units")]


@pytest.mark.clause("impetus/hunger")
class TestHunger:
    @pytest.mark.parametrize(
        ("reading", "losses"), [("table", [1, 1, 1, 2, 2, 2]), ("d3", [1, 1, 2, 2, 3, 3])]
    )
    def test_the_die_is_read_by_the_printed_table_or_as_a_true_d3(self, reading, losses):
        tables = [red_attacks(far_from_home(hunger_die=reading), dice=[n]) for n in range(1, 7)]
        assert [10 - len(table.by_default().red.army) for table in tables] == losses

    def test_the_owner_picks_his_losses_before_the_defender_chooses(self):
        table = red_attacks(far_from_home(), dice=[4])
        assert "The army of Red is out of supply: hunger takes 2 units." in table.log()
        assert table.blue.asked == []
        table.red.does(lose(units("red", 7, 8)))
        assert (table.state.reserve("red"), table.blue.asked) == (("red-7", "red-8"), ["defend"])

    def test_an_army_that_starves_to_nothing_makes_no_attack(self):
        table = red_attacks(far_from_home().field("red", 1, 2), dice=[6])
        assert (table.red.at, table.red.open_capitals, table.awaited) == (None, (), [])

    def test_standing_still_is_no_move(self):
        table = far_from_home().besiege("red", "b1").turn("red").red.does(HOLD, dice=[1])
        assert table.by_default().play(EndOfSeasonSupply()).red.lines == [
            1,
            2,
            3,
            4,
            5,
            6,
            8,
            9,
            10,
        ]

    @pytest.mark.parametrize(("season", "warned"), [("summer", False), ("autumn", True)])
    def test_an_unfed_army_is_told_so_and_warned_before_it_stays_into_winter(self, season, warned):
        table = far_from_home(season=season).besiege("red", "b1").turn("red")
        unfed = [seat for seat in table.state.realms if table.view(seat).secrets.out_of_supply]
        assert unfed == ["red", "blue"], "Blue's army is the one besieged."
        assert any("hunger" in line for line in table.red.advice(HOLD)) == warned

    def test_an_army_can_starve_twice_in_autumn(self):
        table = red_attacks(far_from_home(season="autumn").place(blue="b0"), dice=[1]).by_default()
        table.blue.does(stand_siege(), dice=[1]).by_default()
        assert (
            len(table.play(EndOfSeasonSupply(), dice=[4]).by_default().red.army) == 10 - 1 - 1 - 2
        )

    def test_entering_a_city_before_its_siege_begins_is_supplied(self):
        table = invasion(at_war().place(blue="b0")).blue.does(stand_siege("b0 b1"), dice=[1])
        assert len(table.blue.army) == 10

    @pytest.mark.parametrize(
        ("reading", "season", "dice", "left"),
        [
            ("autumn", "spring", [], 10),
            ("autumn", "summer", [], 10),
            ("autumn", "autumn", [4], 8),
            ("every_season", "spring", [4], 8),
            ("every_season", "summer", [3], 9),
            ("every_season", "autumn", [4], 8),
        ],
    )
    def test_a_garrison_starves_as_autumn_ends_or_every_season(self, reading, season, dice, left):
        table = siege(season=season, besieged_starve=reading).end_season(dice=dice).by_default()
        assert (len(table.blue.army), len(table.red.army)) == (left, 10)

    def test_starving_every_season_is_for_the_besieged_only(self):
        table = far_from_home(besieged_starve="every_season").besiege("red", "b1").place(blue="b0")
        assert len(table.end_season().red.army) == 10


@pytest.mark.clause("impetus/withdraw-to-supply")
class TestMovingAfterSendingAContingent:
    def test_a_supplied_army_must_stay(self):
        table = Table().set("red", sent=("red-7",)).turn("red")
        refusal = (
            "withdraw-to-supply: You sent a contingent, so you may move only to regain supply."
        )
        assert table.red.choices == ["Stay at R0"]
        assert table.red.refusal(move("r0 r1")) == table.red.obstacles["r1"] == refusal

    def test_an_unsupplied_army_may_fall_back(self):
        table = at_war().hand("yellow", "r2").besiege("red", "b1").set("red", sent=("red-7",))
        table.turn("red").red.does(move("b1 r2 r0")).yellow.does(leave("grant"))
        assert (table.red.at, table.state.sieges) == ("r0", {})

    def test_a_besieged_army_is_unsupplied_but_still_cannot_leave(self):
        table = siege().set("blue", sent=("blue-7",)).turn("blue")
        assert table.blue.choices == ["Stay at B1"]
        assert table.blue.refusal(move("b1 b0")).startswith("sortie: A besieged army must give")
        assert table.blue.refusal(SORTIE).startswith("invasion: You sent a contingent")
