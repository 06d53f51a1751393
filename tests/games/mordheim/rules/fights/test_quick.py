import pytest

from tests.games.mordheim.answers import DISPUTE, QUICK
from tests.games.mordheim.scenes import invasion
from tests.games.mordheim.table import Table

pytestmark = pytest.mark.clause("mordheim/quick-resolution")

UNHURT = (1, 1, 1, 1)


def resolved(table, *dice):
    return table.agree(QUICK, dice=dice).state.fights["red"]


def reds_score(table, *, starters=8):
    """Both roll 7."""
    resolved(table, 3, 4, 3, 4, *[1] * starters)
    [line] = [line for line in table.log if "by quick resolution: Red" in line]
    return int(line.split("scores ")[1].split()[0])


@pytest.mark.parametrize(
    ("blue", "outcome"), [(2, "attacker_won"), (3, "stalemate"), (4, "defender_won")]
)
def test_the_higher_score_wins_and_a_tie_is_a_stalemate(blue, outcome):
    assert resolved(invasion().meet(), 3, 4, 4, blue, *UNHURT, *UNHURT).outcome == outcome


@pytest.mark.parametrize(
    ("ahead", "bonus"), [(-30, 0), (24, 0), (25, 1), (49, 1), (50, 2), (75, 3), (200, 3)]
)
def test_each_full_25_of_rating_adds_one_up_to_three(ahead, bonus):
    assert reds_score(invasion(Table().light("red", rating=51 + ahead)).meet()) == 7 + bonus


@pytest.mark.parametrize(("red", "blue", "bonus"), [([1], [], 1), ([1, 2], [], 1), ([1], [1], 0)])
def test_more_infiltrators_add_one(red, blue, bonus):
    table = Table().light("red", infiltrating=red).light("blue", infiltrating=blue)
    assert reds_score(invasion(table).meet()) == 7 + bonus


@pytest.mark.parametrize(("late", "penalty"), [(1, 1), (3, 1), (4, 2)])
def test_every_three_late_models_or_part_of_three_take_off_one(late, penalty):
    table = invasion(Table().light("red", 5).give_more("red", 3))
    table.meet(dice=[6] * late + [1] * (5 - late))
    assert reds_score(table, starters=9 - late) == 7 - penalty


@pytest.mark.parametrize(
    ("blue", "out"), [(1, "red-3 blue-2 blue-3"), (3, "red-3 blue-3"), (6, "red-2 red-3 blue-3")]
)
def test_the_loser_falls_on_five_and_everybody_else_on_six(blue, out):
    fight = resolved(invasion().meet(), 3, 4, 4, blue, *(4, 5, 6, 1) * 2)
    assert fight.report.out_of_action == tuple(out.split())


def test_a_winner_keeps_one_standing_and_heroes_share_half_the_enemys_losses():
    told = resolved(invasion().meet(), 6, 6, 1, 1, *[6] * 8).report
    assert told.out_of_action[:4] == ("red-2", "red-3", "red-4", "blue-1")
    assert told.kills == {"red-1": 1, "red-2": 1, "blue-1": 1}


def test_late_models_arrive_and_do_not_fall():
    table = invasion(Table().give_more("red", 3)).meet(dice=[1, 1, 1, 6])
    told = resolved(table, 1, 1, 6, 6, *(6, 6, 6), *UNHURT).report
    assert (told.arrived, told.out_of_action) == (("red-4",), ("red-1", "red-2", "red-3"))


def test_one_player_alone_cannot_have_it():
    table = invasion().meet().red.does(QUICK).blue.does(DISPUTE)
    assert table.awaited == [("red", "report_fight"), ("blue", "report_fight")]


def test_the_organiser_alone_can():
    table = invasion().meet().organiser.does(QUICK, dice=[6, 6, 1, 1, *UNHURT, *UNHURT])
    assert table.leave_rosters().holders("b2") == ["red"]
