import pytest

from condotta.games.impetus.rules.year.placement import Muster
from tests.games.impetus.answers import attack, call, leave, move, muster, send, units
from tests.games.impetus.scenes import at_war, invasion, with_allies
from tests.games.impetus.table import SEATS, Table


@pytest.mark.clause("impetus/secret-placement")
class TestTheMuster:
    def test_everybody_places_at_once_and_in_secret(self):
        table = Table("spring").play(Muster())
        assert table.awaited == [(seat, "place_army") for seat in SEATS]
        assert table.blue.question().secret
        table.blue.does(muster("b2"))
        assert table.view("blue").realms["blue"].at == "b2"
        assert table.view("red").realms["blue"].at is None
        assert (table.log("blue"), table.log("red")) == (["Blue musters its army in B2."], [])

    def test_any_own_city_will_do_even_one_that_is_cut_off(self):
        table = Table("spring").hand("red", "g2").play(Muster()).red.does(muster("g2"))
        assert table.red.at == "g2"

    def test_an_allys_city_will_not_even_if_the_army_wintered_there(self):
        table = Table("spring").ally("red", "yellow").place(red="y2").play(Muster())
        refusal = "secret-placement: The army musters in one of your own cities."
        assert table.red.refusal(muster("y2")) == table.red.obstacles["y2"] == refusal
        assert "r1" not in table.red.obstacles

    @pytest.mark.parametrize(("wintered", "mustered"), [("r2", "r2"), ("y2", "r0")])
    def test_with_no_choice_it_is_the_last_city_if_his_or_else_the_capital(
        self, wintered, mustered
    ):
        table = Table("spring").ally("red", "yellow").place(red=wintered).play(Muster())
        assert table.red.question().default == mustered

    def test_a_realm_with_one_city_is_not_asked(self):
        table = Table("spring").hand("blue", "r1", "r2").play(Muster())
        assert (table.red.asked, table.red.at) == ([], "r0")


@pytest.mark.clause("impetus/placement-reveal")
class TestTheReveal:
    def test_it_comes_with_the_realms_first_turn_and_is_his_alone(self):
        table = Table("spring").hide(red="r1", blue="b2").turn("red")
        assert table.log() == ["The army of Red is revealed in R1."]
        assert (table.view().realms["red"].at, table.view().realms["blue"].at) == ("r1", None)

    def test_invading_any_of_his_cities_reveals_him(self):
        table = invasion(at_war(season="spring").hide(blue="b0"))
        assert table.view("red").realms["blue"].at == "b0"

    def test_sending_a_contingent_reveals_him_but_a_pledge_does_not(self):
        table = with_allies(season="spring").hide(yellow="y2").turn("red")
        table.red.does(call("yellow", "b1"))
        assert "Sending it reveals where your army is." in table.yellow.advice(send(["yellow-7"]))
        table.yellow.does(send(units("yellow", 7)))
        assert table.yellow.hidden
        table.red.does(attack("r2 b1"))
        assert "The army of Yellow is revealed in Y2." in table.log()

    def test_asking_leave_for_a_contingent_reveals_him_since_it_would_point_to_him(self):
        table = with_allies(season="spring", land="y2-g2 g2-b1").hide(yellow="y2").turn("red")
        table.red.does(call("yellow", "b1")).yellow.does(send(["yellow-7"], path="y2 g2 b1"))
        assert table.log()[-2:] == [
            "The army of Yellow is revealed in Y2.",
            "Yellow asks Green for leave to cross G2.",
        ]

    def test_an_army_that_finds_its_hidden_ally_in_the_city_gives_other_orders(self):
        table = Table("spring").ally("red", "yellow").place(red="r2").hide(yellow="y2").turn("red")
        table.red.does(move("r2 y2"))
        assert (table.red.at, table.yellow.hidden) == ("r2", False)
        assert table.red.refusal(move("r2 y2")).startswith("one-army-a-city: Another army")

    def test_an_army_hidden_in_another_city_stays_hidden(self):
        table = Table("spring").ally("red", "yellow").place(red="r2").hide(yellow="y1").turn("red")
        table.red.does(move("r2 y2"))
        assert (table.red.at, table.yellow.hidden) == ("y2", True)
        assert "The hidden army of Yellow is not in Y2." in table.log()

    def test_asking_to_cross_the_city_where_he_hides_reveals_him(self):
        table = Table("spring").place(red="r1").hide(yellow="y2").turn("red")
        table.red.does(move("r1 y2 r2")).yellow.does(leave("refuse"))
        assert not table.yellow.hidden
