"""Who is late, and how they arrive."""

import pytest

from tests.games.mordheim.answers import (
    CONFIRM,
    DISPUTE,
    NEXT_GAME_TURN,
    WON,
    deploy,
    report,
    throw,
)
from tests.games.mordheim.scenes import invasion, ledger
from tests.games.mordheim.table import Table

WIDE, CUT_OFF = "overstretch", "isolation"


def pocket(more=0, **setup):
    """Blue's B2 is isolated, and Blue holds `more` areas more than Red."""
    return invasion(Table(**setup).hand("green", "b1").give_more("blue", 1 + more))


def one_late(**setup):
    return invasion(Table(**setup).give_more("red", 3))


def edges(table, seat="red"):
    return [model.edge for model in table.models(seat)]


@pytest.mark.clause("mordheim/overstretch")
class TestAWideTerritory:
    def test_seven_areas_against_five_roll_no_die(self):
        table = invasion(Table().give_more("red", 4).give_more("blue", 2)).meet()
        assert (table.late("red"), table.late("blue")) == ({}, {})

    def test_an_attacker_with_eight_against_five_is_late_on_six(self):
        table = Table().give_more("red", 5).give_more("blue", 2).light("red", 6)
        invasion(table).meet(dice=[6, 5, 1, 6, 4, 2])
        assert (table.late("red"), table.late("blue")) == ({1: WIDE, 4: WIDE}, {})

    def test_areas_are_compared_and_not_their_points(self):
        table = Table(add="b1-b3 b1-b4", pages={"b1": {"points": 11}, "r0": {"points": 1}})
        invasion(table.give_more("red", 7).light("red", 5)).meet(dice=[5, 4, 6, 1, 5])
        assert list(table.late("red")) == [1, 3, 5]

    @pytest.mark.parametrize("seat", ["red", "blue"])
    @pytest.mark.parametrize(("gap", "late"), [(3, [4]), (4, [4]), (5, [3, 4]), (8, [3, 4])])
    def test_the_larger_rolls_whether_it_attacks_or_defends(self, seat, gap, late):
        assert (
            list(invasion(Table().give_more(seat, gap)).meet(dice=[1, 4, 5, 6]).late(seat)) == late
        )

    def test_the_leader_each_henchman_each_animal_and_a_hired_sword_all_roll(self):
        table = ledger("captain zealot*2 warhound ogre", "witch_hunters").give_more("red", 3)
        assert list(invasion(table).meet(dice=[6, 1, 6, 6, 6]).late("red")) == [1, 3, 4, 5]

    def test_if_all_are_late_the_owner_deploys_one(self):
        table = one_late().meet(dice=[6, 6, 6, 6])
        assert table.awaited == [("red", "deploy_one")]
        assert list(table.red.does(deploy("red-3")).late("red")) == [1, 2, 4]


@pytest.mark.clause("mordheim/isolated-defence")
class TestAnIsolatedArea:
    def test_each_defender_is_late_on_five_or_six(self):
        table = pocket().meet(dice=[4, 5, 6, 1])
        assert (table.late("blue"), table.late("red")) == ({2: CUT_OFF, 3: CUT_OFF}, {})

    def test_an_attack_from_a_pocket_rolls_no_die(self):
        table = Table().hand("green", "r1").set("red", at="r2")
        assert invasion(table).meet().late("red") == {}

    def test_with_both_rules_isolation_comes_first_and_the_territory_rolls_for_the_rest(self):
        table = pocket(3).meet(dice=[5, 1, 1, 1, *(5, 6, 1)])
        assert table.late("blue") == {1: CUT_OFF, 3: WIDE}

    @pytest.mark.parametrize(("gap", "why"), [(0, CUT_OFF), (3, CUT_OFF), (5, WIDE)])
    def test_only_the_harsher_may_be_rolled(self, gap, why):
        table = pocket(gap, both_delays="harsher").meet(dice=[4, 5, 6, 1])
        assert table.late("blue") == {2: why, 3: why}

    def test_if_isolation_delays_all_nobody_is_left_to_roll_for(self):
        assert pocket(3).meet(dice=[5, 5, 5, 5]).awaited == [("blue", "deploy_one")]

    def test_they_enter_by_their_own_edge_and_only_the_others_roll_for_one(self):
        table = pocket(3).meet(dice=[5, 5, 1, 1, *(6, 1)])
        table.blue.does(NEXT_GAME_TURN, dice=[4, 3, 6, 3])
        assert edges(table, "blue") == ["own", None, "far", None]

    def test_their_arrival_cites_this_rule(self):
        table = pocket().meet(dice=[5, 1, 1, 1]).blue.does(NEXT_GAME_TURN, dice=[4])
        assert table.notices[-1].event.clause == "isolated-defence"


@pytest.mark.clause("mordheim/overstretch")
class TestArrivals:
    def test_a_late_model_tries_in_every_turn_from_the_second(self):
        table = one_late().meet(dice=[6, 1, 1, 1]).red.does(NEXT_GAME_TURN, dice=[3])
        assert table.log[-1] == "B2, game turn 2: no late model of Red rolls 4+."
        table.red.does(NEXT_GAME_TURN, dice=[4, 3])
        assert table.log[-1] == "B2, game turn 3: Red brings on Hero by the far edge."
        assert table.red.offered == []

    def test_each_has_its_own_roll_for_the_edge(self):
        table = invasion(Table().give_more("red", 3).light("red", 5)).meet(dice=[6, 6, 6, 6, 1])
        table.red.does(NEXT_GAME_TURN, dice=[4, 5, 6, 4, *(1, 2, 3, 4)])
        assert edges(table) == ["own", "left", "far", "right", None]

    def test_one_who_never_arrived_gains_no_experience_and_does_not_explore(self):
        table = invasion(ledger().give_more("red", 3)).meet(dice=[6, 6, 6, 6, 1])
        table.agree(report("defender_won", arrived="red-2"), dice=[1])
        assert [line.experience for line in table.red.roster.warriors] == [20, 9, 1]

    def test_one_who_was_rolled_in_needs_no_mention_in_the_report(self):
        table = one_late().meet(dice=[6, 1, 1, 1]).red.does(NEXT_GAME_TURN, dice=[4, 1])
        table.red.does(report("attacker_won", "red-1"))
        assert table.state.fights["red"].report.arrived == ("red-1",)

    @pytest.mark.parametrize("rolled", [[], [throw("roll_arrivals", 6)]])
    @pytest.mark.parametrize(
        ("review", "asked"), [(CONFIRM, "revise_roster"), (DISPUTE, "report_fight")]
    )
    def test_a_report_closes_a_roll_for_arrivals_that_is_still_awaited(self, rolled, review, asked):
        table = one_late(real_dice=True).meet().red.does(throw("roll_delay", 6, 1, 1, 1))
        for answer in (NEXT_GAME_TURN, *rolled, WON):
            table.red.does(answer)
        assert table.awaited == [("blue", "review_report")]
        assert table.blue.does(review).awaited == [("red", asked), ("blue", asked)]
