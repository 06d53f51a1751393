"""`steady`: a quick heuristic player, which also stands in for absent people."""

from random import Random

from condotta.kernel.bots import Move, Seated
from condotta.kernel.questions import Question
from condotta.rulesets.impetus.bots import dealing, field
from condotta.rulesets.impetus.bots.outlook import Outlook
from condotta.rulesets.impetus.declarations import DeclareWars
from condotta.rulesets.impetus.defence import Defend
from condotta.rulesets.impetus.diplomacy import Negotiate
from condotta.rulesets.impetus.march import RideOutStorm
from condotta.rulesets.impetus.offers import AnswerOffer
from condotta.rulesets.impetus.passage import GrantPassage
from condotta.rulesets.impetus.placement import PlaceArmy
from condotta.rulesets.impetus.pledges import AnswerCall
from condotta.rulesets.impetus.retreat import ChooseRetreat
from condotta.rulesets.impetus.step_back import StepBack
from condotta.rulesets.impetus.turn import GiveOrders


def steady(seated: Seated, rng: Random) -> Move | None:
    """It answers offers and makes its own before it seals its declarations."""
    questions = seated.questions
    for question in questions:
        if isinstance(step := question.step, AnswerOffer):
            return Move(question, dealing.accepts(Outlook(seated, rng), step.offer))
    for question in questions:
        if isinstance(question.step, Negotiate) and (
            deal := dealing.next_deal(Outlook(seated, rng))
        ):
            return Move(question, deal)
    if questions and questions[0].blocking:
        return Move(questions[0], _answer(seated, questions[0], rng))
    return None


def _answer(seated: Seated, question: Question, rng: Random) -> object:
    """For losses, recruits, routes home and dice the default is the best answer anyway."""
    match step := question.step:
        case DeclareWars():
            return dealing.declare_wars(Outlook(seated, rng))
        case GiveOrders():
            return field.give_orders(Outlook(seated, rng), question)
        case Defend():
            return field.defend(Outlook(seated, rng), question, step)
        case AnswerCall():
            return field.answer_call(Outlook(seated, rng), question, step)
        case GrantPassage():
            return field.grant_passage(Outlook(seated, rng), step)
        case RideOutStorm():
            return field.ride_out_storm(Outlook(seated, rng), step)
        case PlaceArmy() | StepBack():
            outlook = Outlook(seated, rng)
            return outlook.best(question.choices, outlook.post_worth)
        case ChooseRetreat():
            return field.retreat(Outlook(seated, rng), question)
    return question.default
