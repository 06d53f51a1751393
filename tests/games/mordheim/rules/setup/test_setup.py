import pytest
from msgspec.structs import replace

from condotta.formats.setups.tables import read_setup
from condotta.games.mordheim.rules.setup import Path
from condotta.games.mordheim.ruleset import MORDHEIM
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.errors import SetupError
from condotta.kernel.words import ENGLISH
from tests.games.mordheim.table import SEATS, build_setup

pytestmark = pytest.mark.clause("mordheim/map")

NO_SCENARIO = (
    "M1: “{}” is none of the rulebook's scenarios. The name of one of your own needs a capital "
    "letter, and 40 characters at most."
)
RING = {"paths": "r0-m1 r0-m2 b0-m1 b0-m2 m1-m2", "seats": SEATS[:2], "outskirts": ()}
FILE = """
ruleset = "mordheim"
options = { turns = 3, extra_weeks = "busiest_warband" }
warbands = [
    { seat = "rats", name = "The Rats", kind = "skaven" },
    { seat = "rich", name = "The Rich", kind = "marienburg", gold = 600 },
]
paths = [{ between = ["north", "well"] }, { between = ["south", "well"], one_way = true }]

[[areas]]
id = "north"
name = "North Gate"
x = 0
y = 0
camp = "A"

[[areas]]
id = "south"
name = "South Gate"
x = 0
y = 200
camp = "B"

[[areas]]
id = "well"
name = "The Well"
x = 0
y = 100
points = 2
points_for = { skaven = 4 }
scenarios = ["skirmish", "occupy"]
events = ["fog", "The rope breaks"]
bonus = "Fresh water"
hiring = { warlock = 8 }
"""


def ring(**changes):
    return build_setup(**RING | changes)


def errors(setup):
    return " ".join(map(ENGLISH.render, MORDHEIM.check(setup).errors))


def test_a_valid_set_up_has_no_errors_or_warnings():
    assert MORDHEIM.check(ring()) == ([], [])


@pytest.mark.parametrize(
    ("setup", "error"),
    [
        (ring(seats=["red"]), "a camp for each. Warbands: 1. Camps: 2"),
        (ring(seats=SEATS[:3]), "Warbands: 3. Camps: 2."),
        (ring(seats=["red", "red"]), "“red” is used twice."),
        (ring(seats=["red", "organiser"]), "“organiser” cannot be an id"),
        (ring(paths="r0-b0"), "The map needs an area that is not a camp."),
        (ring(add="m1-m1"), "A path joins “M1” to itself."),
        (ring(add="m2>m1"), "Two paths join M1 and M2."),
        (replace(ring(), paths=(Path(("m1", "m9")),)), "“m9” is not an area of the map."),
        (ring(pages={"m1": {"name": " "}}), "cannot be a name"),
        (ring(pages={"b0": {"camp": "A"}}), "“A” is used twice."),
        (ring(pages={"b0": {"camp": "BB"}}), "must be marked with a single letter"),
        (ring(pages={"m1": {"scenarios": ()}}), "M1 needs at least one scenario."),
        (ring(pages={"m1": {"scenarios": ("ocupy",)}}), NO_SCENARIO.format("ocupy")),
        (ring(pages={"m1": {"scenarios": ("random",)}}), NO_SCENARIO.format("random")),
        (ring(pages={"m1": {"scenarios": ("occupy",) * 2}}), "“occupy” is used twice."),
        (ring(pages={"m1": {"events": ("",)}}), "each event of M1 must be one line"),
        (ring(pages={"m1": {"bonus": "a\nb"}}), "The bonus and each event of M1"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_told_why(setup, error):
    assert error in errors(setup)


@pytest.mark.parametrize(
    ("setup", "warning"),
    [
        (ring(add="g0-m1"), "The camp G0 has fewer than two ways out"),
        (ring(add="m3>m1"), "No path leads to M3 from R0 and B0."),
        (ring(areas_each=2), "There are areas enough for only 1 each."),
        (ring(add="m1-m3 m1-m4", areas_each=1, unowned_areas="closed"), "may never meet"),
    ],
)
def test_one_that_may_surprise_its_players_gets_a_warning(setup, warning):
    findings = MORDHEIM.check(setup)
    assert findings.errors == []
    assert warning in " ".join(map(ENGLISH.render, findings.warnings))


def test_a_clubs_own_file_loads_and_plays_to_the_end():
    ruleset, setup = read_setup(FILE.encode())
    well = setup.area["well"]
    assert (well.worth("skaven"), well.worth("undead"), well.hiring) == (4, 2, {"warlock": 8})
    assert (setup.exits["well"], setup.starting_gold("rich")) == (("north",), 600)
    game = Game.start(ruleset, setup, KeyedDice.from_seed(0))
    while not game.over:
        game.answer(game.questions()[0], game.questions()[0].default)
    assert (game.position.state.turn, game.scores()) == (3, {"rats": 1, "rich": 1})


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("warlock = 8", "warlock = 13", "hiring"),
        ("skaven = 4", "elves = 4", "elves"),
        ('"occupy"', '"siege"', "siege"),
        ("gold = 600", "gold = 10", "gold"),
        ("turns = 3", "turn = 3", "turn"),
    ],
)
def test_a_mistake_in_the_file_is_named(right, wrong, named):
    with pytest.raises(SetupError, match=named):
        read_setup(FILE.replace(right, wrong).encode())
