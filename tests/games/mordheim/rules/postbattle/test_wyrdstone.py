import pytest

from condotta.games.mordheim.rules.postbattle.wyrdstone import price
from tests.games.mordheim.answers import sell
from tests.games.mordheim.scenes import at_peace, ledger

pytestmark = pytest.mark.clause("mordheim/post-battle")


@pytest.mark.parametrize(
    ("sizes", "prices"),
    [
        ((1, 3), [45, 60, 75, 90, 110, 120, 145, 155]),
        ((4, 6), [40, 55, 70, 80, 100, 110, 130, 140]),
        ((7, 9), [35, 50, 65, 70, 90, 100, 120, 130]),
        ((10, 12), [30, 45, 60, 65, 80, 90, 110, 120]),
        ((13, 15), [30, 40, 55, 60, 70, 80, 100, 110]),
        ((16, 21), [25, 35, 50, 55, 65, 70, 90, 100]),
    ],
)
def test_the_price_of_the_whole_sale_falls_with_the_size_of_the_warband(sizes, prices):
    assert [[price(shards, size) for shards in range(1, 9)] for size in sizes] == [prices, prices]


def test_it_is_sold_once_hired_swords_do_not_count_and_the_rest_is_kept():
    table = at_peace(ledger("captain warrior*2 ogre", shards=4), dice=[1]).red.does(sell(2))
    assert (table.red.roster.gold, table.red.roster.shards, table.red.asked) == (60, 3, ["trade"])


@pytest.mark.parametrize(("held", "most"), [(2, 2), (12, 8)])
def test_no_more_is_offered_than_is_held_or_than_fetches_anything(held, most):
    assert at_peace(ledger("captain", shards=held - 1), dice=[1]).red.options[-1] == most
