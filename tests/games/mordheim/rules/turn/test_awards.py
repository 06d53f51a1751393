"""Modelling tasks, other extra points, and victory."""

import pytest

from tests.games.mordheim.answers import attack, award, name_warbands, task
from tests.games.mordheim.table import SEATS, Table


@pytest.mark.clause("mordheim/modelling-task")
class TestTasks:
    def test_the_points_count_from_the_next_update_and_are_kept(self):
        table = Table().open().organiser.does(task("Paint a ruin", 3))
        table.organiser.does(name_warbands("red green"))
        assert table.red.score.total == 2
        assert table.to_turn(2).game.scores() == {"red": 5, "blue": 2, "green": 5, "yellow": 2}
        assert table.to_turn(3).red.score.total == 5

    def test_it_may_be_reworded_until_it_is_judged(self):
        table = Table().open().organiser.does(task("A ruin")).organiser.does(task("A well", 2))
        table.organiser.does(name_warbands("red"))
        assert table.log[-1] == "The task “A well” earns 2 campaign points for Red."
        assert table.organiser.refusal(task("A cart")) == (
            "modelling-task: This turn's task has been judged already."
        )

    def test_it_holds_no_turn_up_and_each_turn_has_its_own(self):
        table = Table().open().organiser.does(task("A ruin")).to_turn(2)
        assert table.organiser.does(task("A well")).organiser.offered.count("judge_task") == 2

    def test_the_final_count_waits_for_one_that_is_not_judged(self):
        table = Table(turns=1).open().organiser.does(task("A ruin")).to_phase("judging")
        assert table.awaited == [("organiser", "judge_last_task")]
        assert table.organiser.does(name_warbands("blue")).game.winners() == ["blue"]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (task(" ", 2), "Say what the task is."),
        (task("A ruin", 0), "Campaign points takes a number from 1 to 50."),
        (task("x" * 201), "up to 200 characters"),
        (award("red", 2, " "), "An award needs a warband and a reason."),
        (award("", 2, "Paint"), "An award needs a warband and a reason."),
        (award("red red", 2, "Paint"), "nothing twice"),
        (award("red", -2, "Paint"), "takes a number from 1 to 50"),
    ],
)
def test_a_bad_task_or_award_is_refused(answer, reason):
    assert reason in Table().open().organiser.refusal(answer)


@pytest.mark.clause("mordheim/campaign-points")
def test_an_award_changes_the_order_of_declarations_only_from_the_next_turn():
    table = Table().open().organiser.does(award("red", 1, "The best table"))
    assert table.awaited == [("red", "declare")]
    assert table.to_turn(2).state.order == ("blue", "green", "yellow", "red")


@pytest.mark.clause("mordheim/victory")
class TestVictory:
    def test_after_five_turns_a_tie_is_shared(self):
        table = Table().open().to_phase("over")
        assert (table.state.turn, table.game.winners()) == (5, list(SEATS))

    def test_points_from_areas_do_not_pile_up_and_the_most_wins(self):
        table = Table(turns=2).open().red.does(attack("r2 hub")).to_phase("over")
        assert [totals["red"] for totals in table.view.history] == [2, 3, 3]
        assert table.game.winners() == ["red"]

    def test_the_organisers_forms_close_with_the_campaign(self):
        assert Table(turns=1).open().to_phase("over").organiser.offered == []
