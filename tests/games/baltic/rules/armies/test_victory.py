"""Thresholds, losses and endings, at the table and online."""

import pytest

from condotta.games.baltic.rules.armies.victory import threshold
from condotta.kernel.words import ENGLISH
from tests.games.baltic.field import duel
from tests.games.baltic.table import Table, build_setup, captain, prince

clause = pytest.mark.clause

SEVENTEEN = prince("blue", "2 Gen", "12 MI", "3 LB")
X, Y = captain("x", "6 MI"), captain("y", "3 MI")


@clause("baltic/threshold")
def test_seventeen_units_with_three_light_break_at_six():
    assert threshold(build_setup([SEVENTEEN]), "blue") == 6


@pytest.mark.parametrize(
    ("limit", "types"),
    [(1, ("L", "LB", "LS", "LC", "LBC")), (2, ("BCh", "Ax", "Ar green", "Arb green"))],
)
@clause("baltic/threshold")
def test_only_the_listed_light_units_count_half(limit, types):
    assert {threshold(build_setup([prince("blue", f"6 {each}")]), "blue") for each in types} == {
        limit
    }


@pytest.mark.parametrize(
    ("hired", "option", "limit"),
    [([X], "one_in_all", 7), ([X, Y], "one_in_all", 7), ([X, Y], "one_each", 8)],
)
@clause("baltic/mercenary-threshold")
def test_mercenaries_add_to_the_threshold_but_are_not_counted(hired, option, limit):
    assert threshold(build_setup([SEVENTEEN, *hired], mercenary_threshold=option), "blue") == limit


@clause("baltic/pillage")
def test_pillagers_pool_their_units_and_add_nothing():
    assert threshold(build_setup([X, Y]), "x") == 3


def at_table(dice="", **setup):
    """Blue attacks, and its first turn has begun."""
    table = Table().open(build_setup(played="table", **setup), "7").by_default("choose_role", "6 1")
    return table.answer("attack").by_default("fight_at_table", dice)


def lose(table, *pieces):
    for piece in pieces:
        table.answer({"piece": piece, "status": "lost"})
    return table


@clause("baltic/half-losses")
def test_losses_are_not_rounded_up():
    table = at_table(red=[prince("red", "2 MI", "3 LB", "LC", "8 HI")])
    red = lose(table, "red-1", "red-2", "red-3", "red-4", "red-5").view().sides["red"]
    assert (red.threshold, red.broken) == (4, False)
    assert table.log()[-1].endswith("Losses for Red: 3½ of 4.")
    assert lose(table, "red-6").view().sides["red"].broken


@pytest.mark.parametrize(("option", "halves"), [("count", 2), ("ignored", 0)])
@clause("baltic/mercenary-threshold")
def test_whether_mercenary_losses_count(option, halves):
    table = at_table("flag", blue=[SEVENTEEN, X], mercenary_losses=option)
    assert lose(table, "x-1").view().sides["blue"].halves_lost == halves


@pytest.mark.parametrize(("broken", "winner"), [("red", "blue"), ("blue", "red")])
@clause("baltic/last-turn")
def test_whoever_breaks_in_the_attackers_turn_the_defender_plays_one_more(broken, winner):
    table = lose(at_table(), f"{broken}-1", f"{broken}-2").answer("done")
    assert (table.asked[0], table.view().ending, len(table.events("last_turn"))) == ("red", True, 1)
    assert table.answer("done").game.winners() == [winner]


@clause("baltic/last-turn")
def test_a_defender_who_breaks_in_his_own_turn_finishes_it_and_gets_no_more():
    table = lose(at_table().answer("done"), "red-1", "red-2")
    assert not table.game.over
    assert table.answer("done").game.winners() == ["blue"]


@clause("baltic/last-turn")
def test_if_both_break_nobody_wins():
    table = lose(lose(at_table(), "red-1", "red-2").answer("done"), "blue-1", "blue-2")
    game = table.answer("done").game
    assert (game.over, game.winners(), table.view().result.ending) == (True, [], "both_broken")


@clause("baltic/last-turn")
def test_online_too_the_battle_ends_only_with_the_defenders_turn():
    field = duel("HI", "MI").attack("A", "b", "blue " * 5).answer(None).answer("done")
    assert field.asked == ("red", "play_card")
    assert field.play(field.options[0]).game.winners() == ["blue"]


def test_captains_share_their_princes_victory():
    table = lose(at_table("flag", blue=[SEVENTEEN, X]), "red-1", "red-2").answer("done")
    assert table.answer("done").game.winners() == ["blue", "x"]


@pytest.mark.parametrize(("options", "turns"), [({}, 100), ({"turn_limit": 3}, 3)])
def test_the_turn_limit_is_a_draw(options, turns):
    table = at_table(**options)
    for _ in range(2 * turns):
        table.answer("done")
    assert (table.game.drawn, table.view().result.ending) == (True, "turn_limit")


def test_a_side_may_concede_even_in_the_middle_of_a_melee():
    field = duel("HI", "L").wishes(melee="ask").attack("A", "b")
    assert field.answer("concede", step="parley", seat="blue").game.winners() == ["red"]


def test_a_draw_needs_both_sides_and_an_offer_can_be_declined():
    table = at_table().answer("offer_draw", step="parley", seat="blue")
    assert table.refusal("accept_draw", step="parley", seat="blue")[0] == "ending"
    table.answer("fight_on", step="parley", seat="red")
    assert table.refusal("accept_draw", step="parley", seat="red")[0] == "ending"
    table.answer("offer_draw", step="parley", seat="red")
    assert table.answer("accept_draw", step="parley", seat="blue").game.drawn


def test_anybody_may_mark_a_loss_once_and_put_back_a_mistake():
    table = at_table().answer({"piece": "red-2", "status": "lost"}, step="mark_losses", seat="red")
    assert "already" in table.refusal({"piece": "red-2", "status": "lost"})[1]
    assert (
        table.answer({"piece": "red-2", "status": "in_play"}).view().sides["red"].halves_lost == 0
    )


@clause("baltic/table-play")
def test_a_war_machine_that_evades_leaves_the_table_and_is_no_loss():
    table = at_table(red=(prince("red", "Gen", "WM", "4 MI"),))
    view = table.answer({"piece": "red-2", "status": "withdrawn"}).view()
    assert (view.pieces["red-2"].status, view.sides["red"].halves_lost) == ("withdrawn", 0)


@clause("baltic/general-flight")
def test_a_general_may_leave_the_table_and_he_is_no_loss():
    table = at_table().answer({"piece": "red-1", "status": "withdrawn"})
    assert table.view().pieces["red-1"].status == "withdrawn"
    assert table.view().sides["red"].halves_lost == 0
    assert {"piece": "red-2", "status": "withdrawn"} not in table.options
    table.answer({"piece": "red-1", "status": "in_play"})
    assert table.view().pieces["red-1"].status == "in_play"


def test_the_set_up_at_the_table_gives_the_numbers_and_asks_for_no_position():
    table = Table().open(build_setup([prince("blue", "Gen", "15 MI"), X], played="table"), "7")
    assert ENGLISH.render(table.question().prompt).startswith("Lay 7 hexes")
    table.answer("done").answer("done").answer(True, "4")
    assert ENGLISH.render(table.question().prompt).startswith("Fortify up to 6 hexes")
    table.answer("done").answer(False, "6 1").answer("attack")
    assert [side.hand_size for side in table.view().sides.values()] == [4, 5]
    assert table.options == [8, 9, 10, 11]
    assert table.answer(10).answer(2).options == list(range(3, 10))
    table.by_default("play_at_table").answer("x", step="confer").answer("done", "helmet")
    assert table.log()[-1].endswith("X may activate 2 units that the card did not order.")
    assert {piece.at for piece in table.view().pieces.values()} == {None}
