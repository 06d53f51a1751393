"""The second line of Red's roster passes a threshold."""

import pytest

from condotta.games.mordheim.rules.warbands.profiles import STATS
from condotta.games.mordheim.rules.warbands.roster import Item, advances_at
from condotta.games.mordheim.rules.warbands.troops import TROOPS
from tests.games.mordheim.answers import improve, learn, promote
from tests.games.mordheim.scenes import beaten, ledger

pytestmark = pytest.mark.clause("mordheim/post-battle")

HEROES = "2 4 6 8 11 14 17 20 24 28 32 36 41 46 51 57 63 69 76 83 90"
EXPLORING = (1, 2)


def two_dice(total):
    return total // 2, total - total // 2


def hero(roll, *further, **facts):
    table = ledger("captain champion").amend("red-2", experience=10, **facts)
    return beaten(table, dice=[*two_dice(roll), *further])


def group(*dice, listed="captain warrior*3", **facts):
    return beaten(ledger(listed).amend("red-2", experience=1, **facts), dice=dice)


@pytest.mark.parametrize(
    ("rank", "thresholds"),
    [("hero", HEROES), ("henchmen", "2 5 9 14"), ("hired_sword", "2 5 9 14")],
)
def test_advances_come_at_the_rulebooks_thresholds(rank, thresholds):
    steps = [xp for xp in range(1, 200) if advances_at(rank, xp) > advances_at(rank, xp - 1)]
    assert steps == [int(each) for each in thresholds.split()]


@pytest.mark.parametrize(
    ("troops", "caps"),
    [
        ("captain", "4 6 6 4 4 3 6 4 9"),
        ("elf_ranger", "5 7 7 4 4 3 9 4 10"),
        ("troll_slayer", "3 7 6 4 5 3 5 4 10"),
        ("ogre", "6 6 5 5 5 5 6 5 9"),
        ("halfling", "4 5 7 3 3 3 9 4 10"),
        ("beastman", "4 7 6 4 5 4 6 4 9"),
        ("possessed", "6 8 0 6 6 4 7 5 10"),
        ("vampire", "6 8 6 7 6 4 9 4 10"),
        ("verminkin", "6 6 6 4 4 3 7 4 7"),
        ("ghoul", "5 5 2 4 5 3 5 5 7"),
    ],
)
def test_each_race_has_its_caps(troops, caps):
    assert " ".join(str(TROOPS[troops].caps[stat]) for stat in STATS) == caps


class TestHeroes:
    @pytest.mark.parametrize("roll", [2, 3, 4, 5, 10, 11, 12])
    def test_most_rolls_teach_a_skill(self, roll):
        table = hero(roll).red.does(learn(" Infiltration ", infiltration=True), dice=EXPLORING)
        line = table.warrior("red-2")
        assert (line.skills, line.infiltrates) == (("Infiltration",), True)

    @pytest.mark.parametrize(
        ("roll", "low", "high"), [(6, "s", "a"), (8, "i", "ld"), (9, "w", "t")]
    )
    def test_a_die_picks_between_a_pair(self, roll, low, high):
        raised = [hero(roll, die, *EXPLORING).warrior("red-2").raised for die in (3, 4)]
        assert raised == [(low,), (high,)]

    def test_on_seven_he_chooses(self):
        table = hero(7)
        assert table.red.options == ["ws", "bs"]
        assert table.red.does(improve("bs"), dice=EXPLORING).warrior("red-2").profile["bs"] == 4

    def test_at_a_cap_he_takes_the_other_of_the_pair_with_no_die(self):
        assert hero(6, *EXPLORING, raised=("s",)).warrior("red-2").raised == ("s", "a")

    def test_with_both_capped_he_raises_any_other_that_is_not(self):
        table = hero(6, raised=("s", "a", "a", "a"))
        assert table.red.options == ["ws", "bs", "t", "w", "i", "ld"]

    def test_two_thresholds_give_two_advances(self):
        table = ledger("captain youngblood")
        table = beaten(table, experience={"red-2": 3}, dice=[3, 3, 1, 4, 4, 1, *EXPLORING])
        assert table.warrior("red-2").raised == ("s", "i")

    def test_a_hired_sword_rolls_on_their_table(self):
        assert group(4, 5, 1, 1, listed="captain ogre").warrior("red-2").raised == ("w",)


class TestHenchmen:
    @pytest.mark.parametrize(
        ("roll", "stat"), [(2, "i"), (3, "i"), (4, "i"), (5, "s"), (8, "a"), (9, "ld")]
    )
    def test_the_whole_group_advances_on_one_roll(self, roll, stat):
        assert group(*two_dice(roll), 1).warrior("red-2").raised == (stat,)

    @pytest.mark.parametrize("roll", [6, 7])
    def test_on_six_or_seven_their_player_chooses(self, roll):
        assert group(*two_dice(roll)).red.options == ["ws", "bs"]

    def test_no_characteristic_rises_twice(self):
        table = group(1, 1, 3, 3, 1, raised=("i", "ws"))
        assert table.warrior("red-2").raised == ("i", "ws", "bs")

    def test_a_result_at_the_cap_is_rolled_again(self):
        table = group(2, 3, 4, 5, 4, 4, 1, listed="captain flagellant")
        assert table.warrior("red-2").raised == ("a",)


class TestPromotion:
    @pytest.mark.parametrize("roll", [10, 11, 12])
    def test_one_becomes_a_hero_as_he_is_and_the_rest_roll_again_but_not_for_talent(self, roll):
        gear = (Item("axe", 5),)
        table = group(*two_dice(roll), raised=("ws",), gear=gear)
        table.red.does(promote("Uwe", "Combat, Speed"), dice=[*(6, 6), *(4, 4), *(4, 5, 6), 1])
        rest, uwe = table.warrior("red-2"), table.warrior("red-3")
        assert (rest.count, rest.raised) == (2, ("ws", "a"))
        assert (uwe.rank, uwe.type, uwe.experience, uwe.gear) == ("hero", "warrior", 2, gear)
        assert (uwe.raised, uwe.skill_lists) == (("ws", "t"), "Combat, Speed")

    def test_a_group_of_one_leaves_nobody_to_roll_again(self):
        table = group(5, 5, listed="captain warrior").red.does(promote(), dice=[3, 3, 1, 1])
        assert [line.rank for line in table.red.roster.warriors] == ["hero", "hero"]

    def test_he_does_not_lose_a_second_advance_that_his_group_had_earned(self):
        table = beaten(ledger("captain warrior"), experience={"red-2": 4}, dice=[5, 5])
        table.red.does(promote(), dice=[*(3, 3, 1), *(4, 4, 1), 1])
        assert table.warrior("red-3").raised == ("s", "i")

    def test_with_six_heroes_it_is_rolled_again(self):
        listed = "assassin verminkin sorcerer black_skaven black_skaven night_runner night_runner"
        table = group(6, 6, 4, 4, *range(1, 7), listed=listed)
        assert table.warrior("red-2").raised == ("a",)
