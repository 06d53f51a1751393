"""The champion, `red-2`, is out of action. The last die is his captain's, who explores."""

import pytest

from condotta.games.mordheim.rules.warbands.roster import Item
from tests.games.mordheim.answers import LOST, duel, lose_arms
from tests.games.mordheim.scenes import beaten, invasion, ledger

pytestmark = pytest.mark.clause("mordheim/post-battle")

SWORD = (Item("sword", 10),)


def injured(roll, *further, explores=True, **facts):
    table = ledger().amend("red-2", gear=SWORD, **facts)
    return beaten(table, "red-2", dice=[*divmod(roll, 10), *further, *[1] * explores])


def champion(roll, *further, **facts):
    return injured(roll, *further, **facts).warrior("red-2")


@pytest.mark.parametrize(("dice", "left"), [([1, 2], 1), ([2, 3], 2), ([3, 6], 3)])
def test_each_henchman_out_of_action_is_lost_on_one_or_two(dice, left):
    assert beaten(out="red-3.1 red-3.3", dice=[*dice, 1, 2]).warrior("red-3").count == left


@pytest.mark.parametrize(("die", "stays"), [(2, False), (3, True)])
def test_a_hired_sword_rolls_as_a_henchman(die, stays):
    table = beaten(ledger("captain warrior*2 ogre"), "red-3", dice=[die, 1])
    assert (table.warrior("red-3") is not None) == stays


@pytest.mark.parametrize("roll", [11, 12, 13, 14, 15])
def test_a_dead_hero_is_removed_with_his_gear(roll):
    table = injured(roll)
    assert (table.warrior("red-2"), table.red.roster.stash) == (None, ())


@pytest.mark.parametrize(
    ("roll", "stat", "left"),
    [(22, "m", 3), (26, "t", 2), (31, "bs", 2), (33, "i", 2), (34, "ws", 3)],
)
def test_a_lasting_wound_takes_one_off_a_characteristic(roll, stat, left):
    assert champion(roll).profile == {**champion(41).profile, stat: left}


@pytest.mark.parametrize("roll", [41, 42, 43, 44, 45, 46, 51, 52, 53, 54, 55])
def test_a_full_recovery_leaves_no_mark(roll):
    hero = champion(roll)
    assert (hero.injuries, hero.misses, hero.gear, hero.experience) == ((), 0, SWORD, 9)


@pytest.mark.parametrize(
    ("roll", "mark"), [(32, "old_wound"), (62, "hardened"), (63, "hardened"), (64, "scars")]
)
def test_some_results_are_noted_on_the_roster(roll, mark):
    assert champion(roll).injuries == (mark,)


@pytest.mark.parametrize(
    ("roll", "by_face"),
    [
        (23, ["one_arm", 1, 1, 1, 1, 1]),
        (24, ["stupidity"] * 3 + ["frenzy"] * 3),
        (25, ["cannot_run", 1, 1, 1, 1, 1]),
        (35, [1, 1, 2, 2, 3, 3]),
        (56, ["hates_attacker"] * 3 + ["hates_leader", "hates_warband", "hates_kind"]),
    ],
)
def test_a_further_die_gives_a_mark_or_games_to_miss(roll, by_face):
    expected = [((), each) if isinstance(each, int) else ((each,), 0) for each in by_face]
    heroes = [champion(roll, face) for face in range(1, 7)]
    assert [(hero.injuries, hero.misses) for hero in heroes] == expected


def test_a_robbed_hero_loses_all_his_gear():
    assert champion(36).gear == ()


def test_surviving_against_the_odds_is_worth_a_point_of_experience():
    assert champion(66).experience == 8 + 1 + 1


def test_a_hero_with_one_eye_retires_only_if_the_other_is_hit():
    assert champion(31, 4, injuries=("blind_eye",)) is None
    assert champion(31, 3, injuries=("blind_eye",)).injuries == ("blind_eye",)


@pytest.mark.parametrize("roll", [16, 21])
def test_multiple_injuries_roll_again_on_dead_captured_and_multiple(roll):
    hero = champion(roll, 2, *(1, 1), *(6, 1), *(2, 1), *(2, 2), *(2, 6))
    assert hero.injuries == ("leg_wound", "chest_wound")


def test_one_who_retires_rolls_for_no_more_of_his_injuries():
    assert champion(16, 6, *(3, 1), *(3, 1), 6) is None


class TestThePits:
    @pytest.mark.parametrize(("ending", "dice"), [("won", []), ("dice", [4])])
    def test_a_win_brings_fifty_crowns_and_two_experience(self, ending, dice):
        table = injured(65, explores=False, experience=20).red.does(duel(ending), dice=[*dice, 1])
        hero = table.warrior("red-2")
        assert (table.red.roster.gold, hero.experience, hero.gear) == (50, 23, SWORD)

    @pytest.mark.parametrize(("ending", "dice"), [("lost", []), ("dice", [3])])
    def test_a_loser_rolls_within_11_to_35_and_returns_unarmed(self, ending, dice):
        table = injured(65, explores=False).red.does(duel(ending), dice=[*dice, 3, 6, 3, 4])
        table.red.by_default("lose_arms", dice=[1])
        assert (table.warrior("red-2").injuries, table.warrior("red-2").gear) == (
            ("hand_injury",),
            (),
        )

    def disarming(self, *gear):
        table = beaten(ledger().amend("red-2", gear=gear), "red-2", dice=[6, 5])
        return table.red.does(duel("lost"), dice=[3, 4, *[1] * (not gear[0].name)])

    @pytest.mark.parametrize(
        ("arms", "other"),
        [
            ("Crossbow|light armour|Throwing knives|Gromril axe", "Lucky charm|Rope & hook|Wardog"),
            ("spada|Armatura pesante|ascia", "Portafortuna|Corda e rampino"),
            ("Épée|arc long|Bouclier", "Cape elfique|Flèches de chasse"),
        ],
    )
    def test_he_keeps_all_but_his_weapons_and_armour(self, arms, other):
        arms, other = (tuple(Item(name, 10) for name in each.split("|")) for each in (arms, other))
        table = self.disarming(*arms, *other).red.by_default("lose_arms", dice=[1])
        assert table.warrior("red-2").gear == other

    def test_a_line_of_several_things_is_split(self):
        table = self.disarming(Item("sword, helmet and lucky charm", 30))
        table.red.by_default("lose_arms", dice=[1])
        assert table.warrior("red-2").gear == (Item("lucky charm", 10),)
        assert "Champion of Red leaves sword and helmet in the pits." in table.log

    def test_his_player_has_the_last_word_on_what_is_a_weapon(self):
        table = self.disarming(Item("Old Biter", 10), Item("sword oil", 5))
        assert "Pick only from the list" in table.red.refusal(lose_arms("2/0"))
        table.red.does(lose_arms("0/0"), dice=[1])
        assert table.warrior("red-2").gear == (Item("sword oil", 5),)

    def test_gear_with_no_name_is_lost_unasked(self):
        assert self.disarming(Item("", 15)).warrior("red-2").gear == ()

    def test_or_he_dies(self):
        table = injured(65, explores=False).red.does(duel("lost"), dice=[1, 5, 1])
        assert table.warrior("red-2") is None


class TestMissingGames:
    def test_one_who_is_laid_up_neither_fights_nor_learns_nor_explores(self):
        hero = beaten(ledger().amend("red-2", misses=2), dice=[1]).warrior("red-2")
        assert (hero.misses, hero.experience) == (1, 8)

    @pytest.mark.parametrize(("die", "models"), [(1, 4), (2, 5)])
    def test_an_old_wound_keeps_him_out_on_a_one(self, die, models):
        table = invasion(ledger().amend("red-2", injuries=("old_wound",))).meet(dice=[die])
        assert len(table.models("red")) == models

    def test_the_last_warrior_plays_whatever_his_injuries(self):
        table = invasion(ledger("captain").amend("red-1", misses=1, injuries=("old_wound",)))
        assert table.fight(LOST, dice=[1]).warrior("red-1").experience == 21
