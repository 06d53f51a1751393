import pytest

from condotta.games.mordheim.rules.postbattle.exploration_charts import shards_for, special_find
from condotta.games.mordheim.rules.warbands.roster import Item
from condotta.kernel.words import ENGLISH
from tests.games.mordheim.answers import WON, find, keep
from tests.games.mordheim.scenes import at_peace, beaten, invasion, ledger

pytestmark = pytest.mark.clause("mordheim/post-battle")

FINDS = {
    1: "Well, Tavern, Gunsmith, Moneylender, The Pit",
    2: "Shop, Smithy, Shrine, Alchemist, Hidden treasure",
    3: "Corpse, Prisoners, Townhouse, Jewelsmith, Dwarf smithy",
    4: "Straggler, Fletcher, Armourer, Merchant's house, Slaughtered warband",
    5: "Overturned cart, Market hall, Graveyard, Shattered building, Fighting arena",
    6: "Ruined hovels, Returning a favour, Catacombs, Catacomb entrance, Noble's villa",
}


def found(*faces):
    return ENGLISH.render(special_find(faces))


def test_the_total_gives_the_shards():
    expected = [1] * 5 + [2] * 6 + [3] * 6 + [4] * 7 + [5] * 6 + [6] * 5 + [7]
    assert [shards_for([total]) for total in range(1, 37)] == expected


@pytest.mark.parametrize("face", FINDS)
def test_matching_dice_give_a_find(face):
    assert ", ".join(found(*[face] * alike) for alike in range(2, 7)) == FINDS[face]


def test_the_largest_set_counts_and_then_the_higher_face():
    assert (found(1, 1, 1, 6, 6), found(2, 2, 5, 5, 3)) == ("Tavern", "Overturned cart")
    assert special_find((1, 2, 3)) is None


def test_each_hero_left_standing_rolls_and_the_winner_one_more():
    assert invasion(ledger()).fight(WON, dice=[6, 5, 1]).red.roster.shards == 3


def test_with_every_hero_out_of_action_a_loser_rolls_nothing():
    assert beaten(ledger("captain zombie"), "red-1", dice=[4, 1]).red.asked == ["trade"]


def test_skills_and_gear_add_dice_of_which_six_are_kept():
    table = ledger("captain champion champion youngblood", extra_dice=3)
    at_peace(table, dice=[1, 2, 3, 4, 5, 6, 6])
    assert "not one of the choices" in table.red.refusal(keep(6, 6, 5, 4, 3, 2, 1))
    table.red.does(keep(6, 5, 4, 3, 2, 1))
    assert (table.red.roster.shards, table.red.asked) == (4, ["sell_wyrdstone"])


def test_an_elf_ranger_shifts_one_die_by_one():
    table = at_peace(ledger("captain champion elf_ranger"), dice=[6, 1])
    assert sorted(table.red.options) == [[5, 1], [6, 1], [6, 2]]


def test_the_player_enters_what_a_find_brings():
    gains = find(gold=7, shards=1, item="Lucky charm", price=10, laid_up=["red-2"])
    table = at_peace(ledger(), dice=[1, 1]).red.does(gains)
    roster = table.red.roster
    assert (roster.gold, roster.shards, roster.stash) == (7, 2, (Item("Lucky charm", 10),))
    assert table.warrior("red-2").misses == 1


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (find(gold=-1), "Gold crowns takes a number"),
        (find(item="a\tb"), "Item takes one line"),
        (find(laid_up=["red-3"]), "Pick only from the list"),
    ],
)
def test_a_bad_find_is_refused(answer, reason):
    assert reason in at_peace(ledger(), dice=[1, 1]).red.refusal(answer)
