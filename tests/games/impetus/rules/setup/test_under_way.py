"""Taking up a campaign that was begun on paper."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from condotta.formats.setups import find_setup
from condotta.games.impetus.rules.setup import RealmUnderWay, SiegeUnderWay, UnderWay
from condotta.games.impetus.rules.setup.checks import check
from condotta.games.impetus.rules.setup.initial_state import initial_state
from condotta.games.impetus.ruleset import IMPETUS
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.words import ENGLISH
from tests.conformance import checks
from tests.conformance.play import by_hand, play
from tests.games.impetus.table import SEATS, Table, build_setup

pytestmark = pytest.mark.clause("impetus/campaign-length")

WAR = {"wars": [["red", "blue"]]}
SIEGE = {**WAR, "sieges": [{"city": "b1", "besieger": "red"}]}
EVERY_LINE = list(range(1, 11))


def under_way(setup=None, **facts):
    """The summer of the second year, unless the facts say otherwise. A seat names its own."""
    realms = {seat: facts.pop(seat) for seat in SEATS if seat in facts}
    table = {"year": 2, "season": "summer", "order": SEATS, "realms": realms, **facts}
    return replace(setup or build_setup(), under_way=msgspec.convert(table, UnderWay))


def resumed(dice=(), **facts):
    table = Table()
    table.state.setup = under_way(**facts)
    assert check(table.state.setup).errors == []
    return table.start(dice=dice)


def everybody(question):
    return [(seat, question) for seat in SEATS]


def test_summer_opens_with_diplomacy_and_rolls_no_die():
    table = resumed(order=["green", "yellow", "red", "blue"])
    assert table.log() == ["The campaign is taken up where it stood.", "Summer of year 2"]
    assert table.awaited == everybody("declare_wars")
    assert table.seal().awaited == [("green", "give_orders")]


def test_spring_rolls_for_the_order_only_if_it_is_not_given():
    assert resumed(season="spring").awaited == everybody("place_army")
    table = resumed(season="spring", order=[], dice=[2, 5, 6, 1])
    assert table.state.order == ("green", "yellow", "red", "blue")


def test_the_central_city_is_not_rolled_for_again():
    setup = build_setup(centre="hub", land="hub-r1")
    assert resumed(setup=setup, holders={"hub": "blue"}).state.holders["hub"] == "blue"


def test_holders_vassals_and_prestige_make_the_standings():
    table = resumed(holders={"b1": "red"}, red={"prestige": 7}, blue={"lord": "red"})
    assert table.game.scores() == {"red": 7 + 4 * 3 + 2 * 2, "blue": 6, "green": 9, "yellow": 9}


def test_wars_and_alliances_are_mutual_however_they_are_written():
    table = resumed(wars=[["red", "blue"], ["blue", "red"]], alliances=[["green", "red"]])
    assert (table.red.enemies, table.blue.enemies) == (("blue",), ("red",))
    assert (table.red.allies, table.green.allies) == (("green",), ("red",))


def test_the_reserve_leaves_the_army_and_a_lost_general_is_named_first():
    table = resumed(red={"reserve": [1, 9, 10], "at": "r2"}, blue={"reserve": EVERY_LINE})
    assert (table.red.lines, table.red.at, table.blue.at) == ([2, 3, 4, 5, 6, 7, 8], "r2", None)
    assert table.awaited == [("red", "name_general")]


@pytest.mark.parametrize(("roll", "holder"), [(2, "blue"), (3, "red")])
def test_a_siege_of_two_seasons_takes_an_empty_city_on_a_three(roll, holder):
    sieges = [{"city": "b1", "besieger": "red", "failed_assaults": 2}]
    table = resumed(season="autumn", **WAR, sieges=sieges).seal().by_default(dice=[roll])
    assert table.state.holders["b1"] == holder


def test_a_siege_shows_that_both_have_fought_and_opens_the_capital():
    table = resumed(**SIEGE)
    assert (table.red.fought, table.blue.fought, table.green.fought) == (True, True, False)
    assert table.red.open_capitals == ("blue",)


@pytest.mark.parametrize(("defeats", "free"), [(1, False), (2, True)])
def test_a_lords_second_defeat_lets_a_vassal_go_free(defeats, free):
    assert resumed(blue={"lord": "red", "lord_defeats": defeats}).blue.may_go_free is free


def test_winter_brings_recruits_and_marks_who_has_not_fought():
    table = resumed(season="winter", red={"fought": True, "reserve": [9, 10]}, dice=[6, 1, 1, 1])
    assert (table.state.year, table.state.season, table.red.lines) == (3, "spring", EVERY_LINE)
    assert (table.red.idle, table.blue.idle) == (False, True)


def test_an_idle_year_is_rolled_for_in_spring_and_not_later():
    assert resumed(season="spring", red={"idle_last_year": True}).red.idle
    assert not resumed(red={"idle_last_year": True}).red.idle


@pytest.mark.parametrize(
    ("facts", "error"),
    [
        ({"year": 4}, "It cannot be year 4: the campaign ends with year 3."),
        ({"year": 3, "season": "winter"}, "ends with the autumn of year 3"),
        ({"order": ["red", "blue"]}, "must name each of these once: Red, Blue, Green and Yellow"),
        ({"wars": [["red", "pink"]]}, "names “pink”, which is not one of the realms"),
        ({"holders": {"atlantis": "red"}}, "“atlantis” is not a city of the map."),
        ({"holders": {"b0": "red"}}, "B0 is the capital of Blue, and a capital never changes"),
        ({"setup": build_setup(centre="hub")}, "Say who holds the central city, HUB."),
        ({"alliances": [["red", "red"]]}, "Red cannot be its own enemy or ally."),
        ({**WAR, "alliances": [["blue", "red"]]}, "Blue and Red cannot be both allied and at war"),
        ({**WAR, "blue": {"lord": "red"}}, "Blue and Red are lord and vassal"),
        ({**WAR, "season": "spring", "setup": build_setup(war_lasts="one_year")}, "last one year"),
        ({"red": {"lord": "red"}}, "The lords above Red lead back to it"),
        ({"red": {"lord_defeats": 1}}, "Red has no lord"),
        ({"red": {"open_capitals": ["blue"]}}, "Red is not at war with Blue"),
        ({"red": {"reserve": [11]}}, "only units 1 to 10 of its list"),
        ({"red": {"reserve": [4, 4]}}, "names unit 4 twice"),
        ({"red": {"reserve": EVERY_LINE, "at": "r1"}}, "Red has no army to stand in R1"),
        ({"red": {"at": "b1"}}, "The army of Red cannot be in B1"),
        ({"red": {"at": "b0"}, "blue": {"lord": "red"}}, "Red and Blue have their armies in B0"),
        ({"red": {"fought": True}, "season": "spring"}, "Red cannot have fought this year"),
        ({"red": {"idle_last_year": True}, "year": 1}, "Red cannot have been idle last year"),
        ({**SIEGE, "wars": []}, "Red cannot besiege B1: it is not at war with its holder, Blue."),
        ({**SIEGE, "season": "spring"}, "winter ends every siege"),
        ({**SIEGE, "red": {"at": "r1"}}, "its army is elsewhere"),
        ({**SIEGE, "red": {"reserve": EVERY_LINE}}, "all its units are in the reserve"),
        ({**SIEGE, "green": {"at": "b1", "lord": "blue"}}, "Green cannot be a guest in B1"),
        (
            {**WAR, "sieges": [{"city": "b1", "besieger": "red", "failed_assaults": 2}]},
            "more seasons",
        ),
        (
            {**WAR, "sieges": [{"city": city, "besieger": "red"} for city in ("b1", "b2")]},
            "Red has one army, so it lays one siege.",
        ),
        (
            {
                "wars": [["red", "blue"], ["green", "blue"]],
                "sieges": [{"city": "b1", "besieger": seat} for seat in ("red", "green")],
            },
            "B1 is besieged twice",
        ),
    ],
)
def test_an_impossible_state_is_refused_by_name_and_cause(facts, error):
    (said,) = check(under_way(**facts)).errors
    assert error in ENGLISH.render(said)


@pytest.mark.parametrize(
    ("facts", "warning"),
    [
        ({"order": ["red", "green", "blue", "yellow"]}, "does not follow the seating"),
        ({"order": []}, "it will be rolled for again"),
        ({"red": {"idle_last_year": True}}, "Red rolled for its year of peace in spring"),
    ],
)
def test_an_odd_state_gets_a_warning(facts, warning):
    errors, (said,) = check(under_way(**facts))
    assert errors == []
    assert warning in ENGLISH.render(said)


def on_paper(campaign):
    def pairs(kind):
        return tuple((s, other) for s, r in campaign.realms.items() for other in getattr(r, kind))

    def realm(seat, facts):
        lines = enumerate(campaign.setup.lists[seat], start=1)
        kept = ("at", "prestige", "fought", "open_capitals", "lord", "lord_defeats", "may_go_free")
        return RealmUnderWay(
            reserve=tuple(line for line, unit in lines if unit not in facts.army),
            **{name: getattr(facts, name) for name in kept},
        )

    return UnderWay(
        campaign.year,
        campaign.season,
        campaign.order,
        pairs("enemies"),
        pairs("allies"),
        tuple(SiegeUnderWay(c, s.besieger, s.seasons_held) for c, s in campaign.sieges.items()),
        campaign.holders,
        {seat: realm(seat, facts) for seat, facts in campaign.realms.items()},
    )


def season_openings(seed):
    game, rng = Game.start(*find_setup("impetus", 4), KeyedDice.from_seed(seed)), Random(seed)
    seen = set()
    while not game.over:
        state = game.position.state
        if state.phase == "diplomacy" and (state.year, state.season) not in seen:
            seen.add((state.year, state.season))
            yield state
        question = rng.choice(game.questions())
        game.answer(question, question.sample(rng))


def test_whatever_play_reaches_can_be_written_down_and_taken_up():
    states = [state for seed in range(12) for state in season_openings(seed)]
    states = [s for s in states if sum(r.camped for r in s.realms.values()) == len(s.sieges)]
    assert any(state.sieges for state in states)
    for state in states:
        setup = replace(state.setup, under_way=on_paper(state))
        assert list(map(ENGLISH.render, check(setup).errors)) == []
        again = initial_state(setup, setup.under_way)
        assert (again.sieges, IMPETUS.scores(again)) == (state.sieges, IMPETUS.scores(state))


@pytest.mark.parametrize("season", ["summer", "autumn", "winter"])
def test_a_resumed_campaign_conforms_to_its_end(season):
    facts = {"green": {"lord": "red", "reserve": [1, 2]}, "yellow": {"reserve": EVERY_LINE}}
    setup, rng = under_way(season=season, **SIEGE, **facts), Random(season)
    record = play(Game.start(IMPETUS, setup, KeyedDice.from_seed(1)), by_hand, rng)
    checks.check_game(record, rng)
