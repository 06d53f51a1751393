import pytest

from condotta.games.mordheim.ruleset import MORDHEIM
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from tests.games.mordheim.answers import pick
from tests.games.mordheim.city import aschenfurt
from tests.games.mordheim.table import SEATS, Table

pytestmark = pytest.mark.clause("mordheim/territory-draft")


def drafting(**setup):
    return Table(outskirts=(), **setup).start().to_phase("draft")


def drafted(players, seed=0):
    game = Game.start(MORDHEIM, aschenfurt(players), KeyedDice.from_seed(seed))
    while game.position.state.turn == 0:
        question = game.questions()[0]
        game.answer(question, question.default)
    return game.position.state


def pickers(table):
    seats = []
    while (seat := table.awaited[0])[1] == "draft_area":
        seats.append(seat[0])
        picked = len(table.state.holders)
        table.play_defaults(lambda campaign, picked=picked: len(campaign.holders) > picked)
    return seats


@pytest.mark.parametrize(
    ("players", "each", "left"),
    [(2, 20, 0), (3, 13, 1), (4, 10, 0), (5, 8, 0), (6, 6, 4), (7, 5, 5), (8, 5, 0)],
)
def test_forty_areas_are_dealt_out_in_equal_shares(players, each, left):
    campaign = drafted(players)
    assert [len(campaign.areas(seat)) for seat in campaign.warbands] == [1 + each] * players
    assert sum(area not in campaign.holders for area in campaign.setup.districts) == left


@pytest.mark.clause("mordheim/base-camp")
def test_every_warband_starts_in_a_camp_of_its_own_drawn_by_lot():
    draws = [drafted(4, seed).warbands.values() for seed in range(4)]
    for warbands in draws:
        assert len({each.camp for each in warbands} & set(aschenfurt(4).camps)) == 4
        assert all(each.at == each.camp for each in warbands)
    assert len({tuple(each.camp for each in warbands) for warbands in draws}) == 4


def test_picks_go_by_the_camps_letters_there_and_back_again():
    table = drafting()
    order = sorted(SEATS, key=lambda seat: table.state.setup.area[table.state.camp(seat)].camp)
    assert pickers(table) == [*order, *reversed(order)]


def test_the_organiser_may_deal_fewer():
    table = drafting(areas_each=1).to_turn(1)
    assert [len(table.state.areas(seat)) for seat in SEATS] == [2, 2, 2, 2]


def two_camps(paths, **options):
    """Red has drawn R0, and picks first."""
    table = Table(paths=paths, seats=("red", "blue"), outskirts=(), **options).start()
    for player in (table.red, table.red, table.blue, table.blue):
        player.by_default()
    return table


def test_any_free_area_may_be_picked_and_the_default_is_a_neighbour():
    table = two_camps("r0-m1 m1-m2 m2-m3 m3-m4 m4-b0 g0-m2")
    assert table.red.options == ["m1", "m2", "m3", "m4"]
    assert table.red.does(pick("m3")).blue.options == ["m4", "m1", "m2"]
    assert table.blue.refusal(pick("m3")) == "territory-draft: It has been picked already."


def test_an_option_keeps_a_pick_next_to_ones_own():
    table = two_camps("r0-m1 m1-m2 m2-m3 m3-m4 m4-b0 g0-m2", drafted_areas="adjacent")
    assert table.red.options == ["m1"]
    assert table.red.refusal(pick("m2")) == (
        "territory-draft: Pick next to your own areas while you can."
    )
    table.red.does(pick("m1"))
    assert table.blue.refusal(pick("m1")) == "territory-draft: It has been picked already."
    assert table.blue.refusal(pick("g0")) == "base-camp: A camp is open only to its own warband."


def test_a_warband_that_is_boxed_in_picks_anywhere():
    table = two_camps("r0-m1 m1-m2 b0-m2 m2-m3 m3-m4 m4-m5 m5-m6", drafted_areas="adjacent")
    table.red.does(pick("m1")).blue.does(pick("m2")).blue.does(pick("m3"))
    assert table.red.options == ["m4", "m5", "m6"]
