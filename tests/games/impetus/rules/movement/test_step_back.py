import pytest

from condotta.games.impetus.rules.edits.places import SetHolder, SetPosition
from tests.games.impetus.answers import deal, leave, report, way_back
from tests.games.impetus.rules.test_standing_orders import follows, overt
from tests.games.impetus.scenes import battle, siege
from tests.games.impetus.table import Table

pytestmark = pytest.mark.clause("impetus/one-army-a-city")


def guest(season="spring", **setup):
    """Green is Blue's guest in B1, two steps from G1."""
    return Table(season, **setup).ally("blue", "green").place(green="b1")


def turned_out(table, *, dice=()):
    table.diplomacy().blue.does(deal("break_alliance", "green"))
    for _ in range(3):
        table.by_default()
    return table.by_default(dice=dice)


def test_a_guest_needs_its_former_hosts_leave_and_keeps_its_turn():
    table = turned_out(guest())
    assert table.green.advice(way_back("b1 b2 g1")) == ["Blue must let you cross B2."]
    table.green.does(way_back("b1 b2 g1")).blue.does(leave("grant"))
    assert (table.green.at, table.green.attacked, table.state.passages) == ("g1", False, ())


def test_refused_it_looks_for_the_nearest_city_that_it_can_still_reach():
    table = turned_out(guest()).green.does(way_back("b1 b2 g1")).blue.does(leave("refuse"))
    table.green.does(way_back("b1 r2 y2 y1 g2")).red.does(leave("grant"))
    assert table.yellow.does(leave("grant")).yellow.does(leave("grant")).green.at == "g2"


def test_it_never_crosses_an_enemys_city():
    table = guest().diplomacy().seal(blue="green")
    assert table.green.choices[0] == "Step back to G2 by way of R2, Y2 and Y1"
    assert not any("B2" in choice for choice in table.green.choices)


@pytest.mark.clause("impetus/hunger")
def test_with_enemies_all_round_it_slips_home_and_rolls_for_hunger():
    table = guest().war("green", "red").diplomacy()
    with table.dice.showing([4]):
        for question in table.game.questions()[:4]:
            against = ["green"] if question.seat == "blue" else []
            table.take_in(table.game.answer(question, {"against": against}))
    table.by_default()
    assert (table.green.at, len(table.green.army)) == ("g1", 8)
    assert (
        "No route is open to the army of Green, so it slips home to G1 by way of B2." in table.log()
    )


def test_with_no_free_city_it_slips_into_its_besieged_capital():
    table = Table().hand("red", "g1", "g2").besiege("red", "g0").ally("blue", "green")
    table = turned_out(table.place(green="b2"), dice=[1]).by_default()
    assert (table.green.at, len(table.green.army)) == ("g0", 9)
    assert table.view().sieges["g0"].needed == 5


@pytest.mark.clause("impetus/sea-storm")
@pytest.mark.parametrize(
    ("season", "route", "dice", "left"),
    [("spring", "sea", [1, 3], 7), ("summer", "sea", [], 10), ("summer", "desert", [1, 3], 7)],
)
def test_it_rolls_for_storms_like_any_march(season, route, dice, left):
    table = turned_out(guest(season, **{route: "b1-g1"}, cut="r2-b1 b2-g1"), dice=dice)
    if dice:
        table.by_default()
    assert (table.green.at, len(table.green.army), table.awaited) == ("g1", left, [])


def test_a_guest_goes_by_land_if_it_can():
    table = turned_out(guest(sea="b1-g1"))
    assert table.green.choices[0] == "Step back to G1 by way of B2"
    assert "Step back to G1" not in table.green.choices


def test_an_army_in_the_field_may_sail_and_picks_between_storm_and_leave():
    table = siege(season="spring", sea="r2-b1", land="b1-y2").diplomacy()
    table.agree("red", "peace", "blue").seal()
    assert table.red.choices[:2] == ["Step back to R2", "Step back to R2 by way of Y2"]
    assert table.red.does(way_back("b1 r2"), dice=[2]).red.at == "r2"


def test_a_route_with_no_leave_and_no_dice_is_taken_without_asking():
    table = battle().fight(report("draw"))
    assert (table.red.at, table.awaited) == ("r2", [])


@pytest.mark.clause("impetus/placement-reveal")
def test_asking_to_cross_a_city_reveals_the_army_that_hides_there():
    table = turned_out(guest().hide(blue="b2")).green.does(way_back("b1 b2 g1"))
    assert not table.blue.hidden


@pytest.mark.clause("impetus/secret-deals")
def test_it_is_warned_in_private_before_a_secret_allys_standing_leave_gives_them_away():
    table = guest(cut="r2-b1 b0-b1").hand("yellow", "b2").ally("green", "yellow", secret=True)
    table = turned_out(table.set("yellow", lets_pass=("green",)))
    assert table.green.advice(way_back("b1 b2 g1")) == [
        "This makes your secret alliance with Yellow public."
    ]
    assert overt(table) == {"choose_way_back": False}


def test_a_standing_order_takes_the_safest_route():
    assert follows(turned_out(guest()).green, "nearest_refuge") == ["b1", "b2", "g1"]


def test_an_edit_that_moves_the_army_ends_its_wait_for_leave():
    table = turned_out(guest()).green.does(way_back("b1 b2 g1"))
    assert table.edit(SetPosition, "green", "g0").awaited == []


def test_one_that_changes_the_way_has_it_judged_anew():
    table = turned_out(guest()).green.does(way_back("b1 b2 g1")).edit(SetHolder, "b2", "green")
    assert (table.green.at, table.awaited) == ("b2", [])
