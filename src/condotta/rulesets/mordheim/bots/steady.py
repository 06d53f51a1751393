"""`steady`: a quick heuristic player, which also stands in for absent people."""

from random import Random

from condotta.kernel.bots import Move, Seated
from condotta.kernel.questions import Question
from condotta.rulesets.mordheim.bots import quartermaster
from condotta.rulesets.mordheim.bots.strategy import Strategy
from condotta.rulesets.mordheim.declarations import Declare
from condotta.rulesets.mordheim.draft import DraftArea
from condotta.rulesets.mordheim.muster import RaiseWarband
from condotta.rulesets.mordheim.postbattle.advances import ChooseStat
from condotta.rulesets.mordheim.postbattle.captives import DealWithCaptive, PayRansom, Verdict
from condotta.rulesets.mordheim.postbattle.exploration import ShiftDie
from condotta.rulesets.mordheim.postbattle.market import Trade
from condotta.rulesets.mordheim.postbattle.wyrdstone import SellWyrdstone
from condotta.rulesets.mordheim.view import WarbandView


def steady(seated: Seated, rng: Random) -> Move | None:
    """It sees a sequence through before it meets anybody, so as to line up at full strength."""
    blocking = [question for question in seated.questions if question.blocking]
    for question in blocking:
        if not question.step.for_people:
            return Move(question, _answer(seated, question, rng))
    return Move(blocking[0], blocking[0].default) if blocking else None


def _own(seated: Seated) -> WarbandView:
    warband: WarbandView = seated.view.warbands[seated.seat]
    return warband


def _answer(seated: Seated, question: Question, rng: Random) -> object:
    match question.step:
        case DraftArea():
            return Strategy(seated, rng).pick(question.choices)
        case Declare():
            return Strategy(seated, rng).order(question.choices)
        case RaiseWarband():
            return quartermaster.muster(_own(seated).kind, seated.setup.starting_gold(seated.seat))
        case SellWyrdstone():
            last = seated.view.turn == seated.view.options.turns
            return quartermaster.sale(_own(seated).roster, question.choices, last=last)
        case Trade():
            return quartermaster.dealings(_own(seated))
    return _for_a_warrior(seated, question)


def _for_a_warrior(seated: Seated, question: Question) -> object:
    """For upkeep, dice to keep, infiltrators and retreats the default is the best answer anyway.

    Skills and special finds come from the rulebook, and are left blank.
    """
    match step := question.step:
        case ChooseStat():
            return min(question.choices, key=("t", "a", "w", "s", "ws", "bs", "i", "ld", "m").index)
        case ShiftDie():
            return max(question.choices, key=sum)
        case DealWithCaptive():
            # Never a ransom: it could not remember that the last one was refused.
            return Verdict("sacrificed" if _own(seated).kind == "possessed" else "sold")
        case PayRansom():
            return step.gold <= quartermaster.worth(_own(seated).roster[step.warrior])
    return question.default
