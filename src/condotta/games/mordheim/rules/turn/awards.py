"""Extra points: for each turn's modelling task, or for whatever else the organiser announces."""

from random import Random
from typing import Final

from msgspec.structs import replace

from condotta.games.mordheim.rules.form_checks import misfit, strays
from condotta.games.mordheim.rules.records import Award, Task
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.turn.organiser_events import Awarded, TaskJudged, TaskSet
from condotta.games.mordheim.rules.warband_forms import (
    Chosen,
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


class Brief(Value):
    text: str = ""
    points: int = 1


class SetTask(Form[Campaign, Brief], tag="set_task"):
    """It may be reworded until it is judged. A blank form changes nothing."""

    clause = "modelling-task"
    blocking = False

    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.turns_are_over

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Set the modelling task of turn {turn}.", turn=campaign.turn)

    def fields(self, campaign: Campaign) -> list[Field]:
        return [TASK, POINTS]

    def objection(self, campaign: Campaign, brief: Brief) -> Refusal | None:
        if brief == Brief():
            return None
        if not brief.text.strip():
            return Refusal(self.clause, say("Say what the task is."))
        if (task := _task_of(campaign, campaign.turn)) and task.done_by is not None:
            return Refusal(self.clause, say("This turn's task has been judged already."))
        return misfit(self.clause, (TASK, brief.text), (POINTS, brief.points))

    def default(self, campaign: Campaign) -> Brief:
        return Brief()

    def sample(self, campaign: Campaign, rng: Random) -> Brief:
        return Brief() if _task_of(campaign, campaign.turn) else Brief("…", rng.randint(1, 3))

    def then(self, campaign: Campaign, brief: Brief) -> Steps:
        if brief == Brief():
            return [self]
        task = Task(campaign.turn, brief.text.strip(), brief.points)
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

    def advice(self, campaign: Campaign, chosen: Chosen) -> list[Phrase]:
        judged = replace(self._task(campaign), done_by=chosen.warbands)
        return [TaskJudged(judged).sentence(campaign.setup)]

    def then(self, campaign: Campaign, chosen: Chosen) -> Steps:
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


class Grant(Value):
    warbands: tuple[Seat, ...] = ()
    points: int = 1
    reason: str = ""


class AwardPoints(Form[Campaign, Grant], tag="award_points"):
    """A blank form changes nothing."""

    clause = "campaign-points"
    blocking = False

    def prompt(self, campaign: Campaign) -> Phrase:
        if campaign.turns_are_over:
            return say("Award extra points, which count at once.")
        return say("Award extra points, which count from the next update.")

    def fields(self, campaign: Campaign) -> list[Field]:
        return [warbands_field(campaign, say("To whom")), POINTS, REASON]

    def objection(self, campaign: Campaign, grant: Grant) -> Refusal | None:
        if grant == Grant():
            return None
        if not (grant.warbands and grant.reason.strip()):
            return Refusal(self.clause, say("An award needs a warband and a reason."))
        return strays(self.clause, grant.warbands, campaign.seats("playing")) or misfit(
            self.clause, (POINTS, grant.points), (REASON, grant.reason)
        )

    def default(self, campaign: Campaign) -> Grant:
        return Grant()

    def sample(self, campaign: Campaign, rng: Random) -> Grant:
        chosen = some_warbands(campaign, rng).warbands
        return Grant(chosen, rng.randint(1, 3), "…") if chosen else Grant()

    def then(self, campaign: Campaign, grant: Grant) -> Steps:
        for seat in grant.warbands:
            campaign.awards += (Award(seat, grant.points, "other", grant.reason.strip()),)
            campaign.announce(Awarded(seat, grant.points, grant.reason.strip()))
        return [self]
