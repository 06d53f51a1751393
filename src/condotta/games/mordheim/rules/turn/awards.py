"""Extra points: for each turn's modelling task, or for whatever else the organiser announces."""

from random import Random
from typing import Final

from msgspec.structs import replace

from condotta.games.mordheim.rules.form_checks import field_error, pick_error
from condotta.games.mordheim.rules.records import Award, Task
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.turn.organiser_events import Awarded, TaskJudged, TaskSet
from condotta.games.mordheim.rules.warband_forms import (
    ChosenWarbands,
    NameWarbands,
    some_warbands,
    warbands_field,
)
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, Number, Text
from condotta.kernel.steps import Act, Form, Spawn, Steps
from condotta.kernel.values import ORGANISER, Seat, Value
from condotta.kernel.words import Phrase, say

POINTS: Final = Number("points", say("Campaign points"), 1, 50)
TASK: Final = Text("text", say("What to build or paint"), 200)
REASON: Final = Text("reason", say("Reason"), 200)


def _task_of(campaign: Campaign, turn: int) -> Task | None:
    return next((task for task in campaign.tasks if task.turn == turn), None)


class NewTask(Value):
    text: str = ""
    points: int = 1


class SetTask(Form[Campaign, NewTask], tag="set_task"):
    """It may be reworded until it is judged. A blank form changes nothing."""

    clause = "modelling-task"
    blocking = False

    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.turns_are_over

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Set the modelling task of turn {turn}.", turn=campaign.turn)

    def fields(self, campaign: Campaign) -> list[Field]:
        return [TASK, POINTS]

    def objection(self, campaign: Campaign, answer: NewTask) -> Refusal | None:
        if answer == NewTask():
            return None
        if not answer.text.strip():
            return Refusal(self.clause, say("Say what the task is."))
        if (task := _task_of(campaign, campaign.turn)) and task.done_by is not None:
            return Refusal(self.clause, say("This turn's task has been judged already."))
        return field_error(self.clause, (TASK, answer.text), (POINTS, answer.points))

    def default(self, campaign: Campaign) -> NewTask:
        return NewTask()

    def sample(self, campaign: Campaign, rng: Random) -> NewTask:
        return NewTask() if _task_of(campaign, campaign.turn) else NewTask("…", rng.randint(1, 3))

    def then(self, campaign: Campaign, answer: NewTask) -> Steps:
        if answer == NewTask():
            return [self]
        task = Task(campaign.turn, answer.text.strip(), answer.points)
        earlier = _task_of(campaign, task.turn)
        campaign.tasks = (*(each for each in campaign.tasks if each is not earlier), task)
        campaign.announce(TaskSet(task))
        if earlier is not None:
            return [self]
        return Spawn({f"judge-{task.turn}": [JudgeTask(ORGANISER, task.turn)]}, then=[self])


class _Judging(NameWarbands):
    clause = "modelling-task"
    turn: int

    def _task(self, campaign: Campaign) -> Task:
        return next(task for task in campaign.tasks if task.turn == self.turn)

    def subject(self, campaign: Campaign) -> object:
        return self._task(campaign)

    def prompt(self, campaign: Campaign) -> Phrase:
        task = self._task(campaign)
        return say("Judge the task of turn {turn}, “{task}”.", turn=task.turn, task=task.text)

    def fields(self, campaign: Campaign) -> list[Field]:
        return [warbands_field(campaign, say("Who has done it"))]

    def advice(self, campaign: Campaign, chosen: ChosenWarbands) -> list[Phrase]:
        judged = replace(self._task(campaign), done_by=chosen.warbands)
        return [TaskJudged(judged).sentence(campaign.setup)]

    def then(self, campaign: Campaign, chosen: ChosenWarbands) -> Steps:
        task = replace(self._task(campaign), done_by=chosen.warbands)
        campaign.tasks = tuple(task if each.turn == self.turn else each for each in campaign.tasks)
        campaign.awards += tuple(Award(s, task.points, "task", task.text) for s in chosen.warbands)
        campaign.announce(TaskJudged(task))
        return []


class JudgeTask(_Judging, tag="judge_task"):
    """Whenever the organiser is ready. The points count from the next update."""

    blocking = False

    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.phase == "judging"


class JudgeLastTask(_Judging, tag="judge_last_task"):
    """The final count waits for a task that was set and never judged."""


class JudgeLastTasks(Act[Campaign], tag="judge_last_tasks"):
    clause = "modelling-task"

    def run(self, campaign: Campaign) -> Steps:
        campaign.phase = "judging"
        return [
            JudgeLastTask(ORGANISER, each.turn) for each in campaign.tasks if each.done_by is None
        ]


class NewAward(Value):
    warbands: tuple[Seat, ...] = ()
    points: int = 1
    reason: str = ""


class AwardPoints(Form[Campaign, NewAward], tag="award_points"):
    """A blank form changes nothing."""

    clause = "campaign-points"
    blocking = False

    def prompt(self, campaign: Campaign) -> Phrase:
        if campaign.turns_are_over:
            return say("Award extra points, which count at once.")
        return say("Award extra points, which count from the next update.")

    def fields(self, campaign: Campaign) -> list[Field]:
        return [warbands_field(campaign, say("To whom")), POINTS, REASON]

    def objection(self, campaign: Campaign, answer: NewAward) -> Refusal | None:
        if answer == NewAward():
            return None
        if not (answer.warbands and answer.reason.strip()):
            return Refusal(self.clause, say("An award needs a warband and a reason."))
        return pick_error(self.clause, answer.warbands, campaign.seats("playing")) or field_error(
            self.clause, (POINTS, answer.points), (REASON, answer.reason)
        )

    def default(self, campaign: Campaign) -> NewAward:
        return NewAward()

    def sample(self, campaign: Campaign, rng: Random) -> NewAward:
        chosen = some_warbands(campaign, rng).warbands
        return NewAward(chosen, rng.randint(1, 3), "…") if chosen else NewAward()

    def then(self, campaign: Campaign, answer: NewAward) -> Steps:
        for seat in answer.warbands:
            campaign.awards += (Award(seat, answer.points, "other", answer.reason.strip()),)
            campaign.announce(Awarded(seat, answer.points, answer.reason.strip()))
        return [self]
