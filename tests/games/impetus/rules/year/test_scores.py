import pytest

from tests.games.impetus.answers import deal
from tests.games.impetus.table import Table

pytestmark = pytest.mark.clause("impetus/final-score")


def last_autumn():
    return Table("autumn", year=3)


def test_a_realm_scores_its_prestige_three_a_city_and_two_for_each_of_its_vassals():
    table = last_autumn().set("red", prestige=7).hand("red", "b1").vassal("blue", of="red")
    assert table.end_season().game.scores() == {"red": 23, "blue": 6, "green": 9, "yellow": 9}
    assert table.game.winners() == ["red"]
    assert (
        "Red scores 23 = 7 prestige + 3 × 4 for its cities + 2 × 2 for those of its vassals."
    ) in table.log()


def test_only_direct_vassals_count():
    table = last_autumn().vassal("blue", of="red").vassal("green", of="blue").end_season()
    assert table.game.scores() == {"red": 15, "blue": 15, "green": 9, "yellow": 9}


def test_a_tie_is_shared():
    table = last_autumn().set("red", prestige=1).set("green", prestige=1).end_season()
    assert table.game.winners() == ["red", "green"]


def test_a_besieged_city_still_counts_for_its_holder():
    table = last_autumn().besiege("red", "b0").end_season()
    assert set(table.game.scores().values()) == {9}


@pytest.mark.clause("impetus/secret-deals")
def test_a_secret_gift_stays_out_of_the_standings_until_the_end_and_can_make_a_king():
    table = last_autumn().set("red", prestige=5).set("blue", prestige=3).diplomacy()
    table.red.does(deal("gift", "blue", prestige=4, secret=True)).seal()
    assert [table.view().realms[seat].score.total for seat in ("red", "blue")] == [14, 12]
    assert table.end_season().game.scores() == {"red": 10, "blue": 16, "green": 9, "yellow": 9}
    assert "It comes out that Red secretly gave Blue 4 prestige points." in table.log()
