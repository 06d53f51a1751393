import pytest

from tests.games.mordheim.answers import WON, absence, attack, infiltrate, throw, watch
from tests.games.mordheim.scenes import at_peace, flanked, ledger, two_fronts
from tests.games.mordheim.table import Table


def watched(table=None):
    return (table or Table()).declare(red=attack("r2 b2"), blue=watch("b0"))


def skilled():
    return Table().light("blue", 9, infiltrating=(1, 2))


@pytest.mark.clause("mordheim/watch")
class TestInfiltrators:
    def test_the_d3_adds_to_those_who_have_the_skill(self):
        table = watched(skilled()).meet(dice=[3]).blue.does(infiltrate("blue-5 blue-9"))
        assert table.infiltrators("blue") == [1, 2, 5, 9]

    def test_one_who_declared_an_attack_has_only_those_and_rolls_no_die(self):
        table = skilled().declare(red=attack("r2 b2"), blue=attack("b2 g2")).meet()
        assert table.infiltrators("blue") == [1, 2]

    @pytest.mark.parametrize(("die", "count"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
    def test_it_is_a_true_d3(self, die, count):
        assert len(watched().meet(dice=[die]).blue.by_default().infiltrators("blue")) == count

    @pytest.mark.parametrize(
        ("picked", "reason"),
        [
            ("blue-3", "B2: choose 2 models to infiltrate."),
            ("blue-3 blue-3", "Pick only from the list, and nothing twice."),
            ("blue-1 blue-3", "Pick only from the list, and nothing twice."),
            ("red-3 blue-3", "Pick only from the list, and nothing twice."),
        ],
    )
    def test_a_wrong_pick_is_refused(self, picked, reason):
        table = watched(skilled()).meet(dice=[3])
        assert table.blue.refusal(infiltrate(picked)) == f"watch: {reason}"

    def test_delays_come_first_and_only_those_present_infiltrate(self):
        table = watched(Table().give_more("blue", 3)).meet(dice=[6, 1, 6, 1, 5])
        assert table.infiltrators("blue") == [2, 4]

    @pytest.mark.parametrize(
        ("reading", "dice", "count"), [("each_defence", [1], 1), ("once_a_turn", [], 3)]
    )
    def test_it_is_rolled_for_each_defence_or_once_a_turn(self, reading, dice, count):
        table = two_fronts(flanked(watch_roll=reading), blue=watch("b0"))
        table.meet(dice=[5]).blue.by_default("pick_infiltrators")
        table.meet("green", dice=dice).blue.by_default("pick_infiltrators")
        assert len(table.infiltrators("blue", "green")) == count

    def test_the_turns_one_real_die_passes_to_another_defence_if_the_first_is_called_off(self):
        table = flanked(watch_roll="once_a_turn", real_dice=True)
        two_fronts(table, blue=watch("b0")).meet().meet("green")
        assert table.blue.asked == ["roll_turns_watch"]
        table.organiser.does(absence("nobody_at_fault"), "red")
        table.blue.does(throw("roll_turns_watch", 4), "green").blue.by_default()
        assert table.infiltrators("blue", "green") == [1, 2]

    def test_the_skill_lasts_for_that_fight_alone(self):
        table = watched().meet(dice=[6]).blue.by_default().agree(WON).leave_rosters()
        assert [line.infiltrates for line in table.blue.roster.warriors] == [False] * 4


@pytest.mark.clause("mordheim/watch-income")
class TestIncome:
    def test_a_watcher_left_in_peace_rolls_a_die_for_each_hero_and_gains_no_experience(self):
        roster = at_peace(ledger(), dice=[2, 4]).red.roster
        assert (roster.shards, [line.experience for line in roster.warriors]) == (2, [20, 8, 0])

    def test_a_hero_who_is_laid_up_does_not_explore_and_has_not_yet_missed_his_game(self):
        table = at_peace(ledger().amend("red-2", misses=1), dice=[2])
        assert table.warrior("red-2").misses == 1

    def test_a_light_roster_gets_its_income_and_hires_by_the_area_that_it_stands_in(self):
        pages = {"r0": {"hiring": {"warlock": 2}}, "r2": {"hiring": {"ogre": 8}}}
        table = at_peace(Table(pages=pages), dice=[6, 5, *(4, 4)])
        assert "Red explores: 6 + 5 = 11, for 2 shards of wyrdstone." in table.log
        assert table.red.post_battle.for_hire == ("ogre",)

    def test_it_is_taken_when_declarations_close_while_others_still_fight(self):
        table = Table().declare(green=watch("g0"), red=attack("r2 b2"), dice=[1, 2])
        assert table.green.asked == ["revise_roster"]

    def test_a_watcher_who_is_attacked_has_none(self):
        table = watched().meet(dice=[1]).blue.by_default().agree(WON).leave_rosters()
        assert (table.state.turn, [line for line in table.log if "income" in line]) == (2, [])
