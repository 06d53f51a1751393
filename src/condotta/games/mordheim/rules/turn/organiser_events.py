"""What the organiser announces: tasks, awards, the finale, and who comes and goes."""

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.events import CampaignEvent, OfWarband
from condotta.games.mordheim.rules.records import Finale, Task
from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.games.mordheim.rules.words import CampaignPoints
from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say


class TaskSet(CampaignEvent, tag="task_set"):
    clause = "modelling-task"
    task: Task

    @property
    def wording(self) -> Phrase:
        return say(
            "The modelling task of turn {turn} is “{task}”, for {points}.",
            turn=self.task.turn,
            task=self.task.text,
            points=words.points(self.task.points),
        )


class TaskJudged(CampaignEvent, tag="task_judged"):
    clause = "modelling-task"
    task: Task

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if not self.task.done_by:
            return say("Nobody is awarded the task “{task}”.", task=self.task.text)
        return say(
            "The task “{task}” earns {points} for {warbands}.",
            task=self.task.text,
            points=words.points(self.task.points),
            warbands=words.warbands(setup, self.task.done_by),
        )

    def gravity_for(self, seat: Seat, setup: CampaignSetup) -> Gravity:
        return Gravity.MINOR if seat in (self.task.done_by or ()) else Gravity.NONE


class Awarded(OfWarband, tag="awarded"):
    clause = "campaign-points"
    concerns = ("seat",)
    wording = say("The organiser awards {points} to {warband}: “{reason}”.")
    points: CampaignPoints
    reason: str


class FinaleAnnounced(CampaignEvent, tag="finale_announced"):
    clause = "finale"
    finale: Finale

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = {
            "none": say("There will be no finale."),
            "round_robin": say("The finale will be a round-robin, with {points} for each win."),
            "one_game": say("The finale will be one game of many, with {points} for winning it."),
        }[self.finale.format]
        return phrase.about(points=words.points(self.finale.points))


class FinaleBegan(CampaignEvent, tag="finale_began"):
    clause = "finale"
    heading = True
    wording = say("Finale")


class FinaleWon(OfWarband, tag="finale_won"):
    clause = "finale"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    wording = say("{warband} earns {points} in the finale.")
    points: CampaignPoints


class Admitted(OfWarband, tag="admitted"):
    clause = "comings-and-goings"
    # From here on a seat exists, and its link may have been given out.
    reveals = True
    wording = say("{warband} joins, and enters the city if a turn begins after it has mustered.")


class CameTooLate(OfWarband, tag="came_too_late"):
    clause = "comings-and-goings"
    concerns = ("seat",)
    gravity = Gravity.GRAVE
    wording = say("This is the last turn, so {warband} cannot enter the city.")


class GaveNotice(OfWarband, tag="gave_notice"):
    clause = "comings-and-goings"
    wording = say("{warband} will leave the campaign at the end of this turn.")


class Departed(OfWarband, tag="departed"):
    clause = "comings-and-goings"
    concerns = ("seat",)
    gravity = Gravity.GRAVE
    wording = say("{warband} has left the city, and its areas are unowned.")
