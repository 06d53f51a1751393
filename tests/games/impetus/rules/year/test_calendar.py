import pytest

from condotta.games.impetus.rules.year.calendar import begin
from tests.games.impetus.answers import HOLD, Answer
from tests.games.impetus.table import SEATS, Table

RED_FIRST = [6, 1, 1, 1]


@pytest.mark.clause("impetus/central-city")
class TestTheCentralCity:
    def test_the_highest_roll_takes_it_and_the_order_is_rolled_apart(self):
        table = Table(centre="hub", land="hub-r2").start(dice=[2, 5, 3, 1, *RED_FIRST])
        assert table.state.cities("blue") == ["b0", "b1", "b2", "hub"]
        assert table.state.order == SEATS
        assert "Blue rolls highest and takes the central city, HUB." in table.log()

    def test_only_the_tied_leaders_roll_again(self):
        table = Table(centre="hub", land="hub-r2").start(
            dice=[5, 2, 5, 5, 3, 1, 3, 1, 2, *RED_FIRST]
        )
        assert table.state.holders["hub"] == "yellow"
        assert "Red, Green and Yellow tie for the highest roll, and roll again." in table.log()

    def test_it_is_rolled_for_once_a_campaign(self):
        table = Table("autumn", centre="hub", land="hub-r2").hand("blue", "hub")
        table.end_season(dice=RED_FIRST)
        assert (table.state.year, table.state.holders["hub"]) == (2, "blue")


@pytest.mark.clause("impetus/turn-order")
class TestTheOrderOfPlay:
    def test_the_highest_goes_first_and_the_rest_follow_by_seat_not_by_dice(self):
        table = Table().start(dice=[2, 5, 6, 1])
        assert table.state.order == ("green", "yellow", "red", "blue")
        assert "This year's order of play is Green, Yellow, Red and Blue." in table.log()

    def test_only_the_tied_leaders_roll_again(self):
        table = Table().start(dice=[4, 4, 2, 2, 1, 3])
        assert table.state.order == ("blue", "green", "yellow", "red")

    def test_it_holds_for_the_year(self):
        table = Table().start(dice=[2, 5, 6, 1]).pass_season().seal()
        played = []
        while table.state.season == "summer":
            played.append(table.state.active)
            getattr(table, played[-1]).does(HOLD)
        assert played == ["green", "yellow", "red", "blue"]

    def test_it_is_rolled_afresh_each_spring(self):
        table = Table("autumn").end_season(dice=[1, 2, 3, 4])
        assert table.state.order == ("yellow", "red", "blue", "green")

    def test_with_real_dice_everybody_rolls_at_once(self):
        table = Table()
        table.play(*begin(table.state.setup)[1], real_dice=True)
        assert table.awaited == [(seat, "roll_for") for seat in SEATS]
        for seat, face in (("yellow", 1), ("blue", 6), ("red", 2), ("green", 3)):
            getattr(table, seat).does(Answer("roll_for", {"faces": [face]}))
        assert table.state.order[0] == "blue"


@pytest.mark.clause("impetus/campaign-length")
class TestTheYear:
    def test_spring_runs_from_the_muster_through_diplomacy_to_one_turn_each(self):
        table, asked = Table().start(dice=RED_FIRST), []
        while table.state.season == "spring":
            asked.append(table.awaited[0])
            table.by_default()
        stages = ("place_army", "declare_wars", "give_orders")
        assert asked == [(seat, stage) for stage in stages for seat in SEATS]

    @pytest.mark.parametrize(("season", "following"), [("spring", "summer"), ("summer", "autumn")])
    def test_summer_and_autumn_open_with_diplomacy(self, season, following):
        table = Table(season).end_season()
        assert (table.state.season, table.state.phase) == (following, "diplomacy")

    def test_winter_has_no_diplomacy_and_no_turns(self):
        table = Table("autumn").end_season(dice=RED_FIRST)
        assert table.log()[:2] == ["Winter of year 1", "Spring of year 2"]
        assert table.awaited == [(seat, "place_army") for seat in SEATS]

    def test_the_campaign_ends_with_its_last_autumn(self):
        table = Table(years=1).start(dice=RED_FIRST).pass_season().pass_season().pass_season()
        assert table.game.over
        assert "Autumn of year 1" in table.log()
        assert "Winter of year 1" not in table.log()

    def test_attacking_and_sending_are_forgotten_with_the_season(self):
        table = Table().set("red", attacked=True).set("blue", sent=("blue-2",)).end_season()
        assert (table.red.attacked, table.blue.sent) == (False, ())
