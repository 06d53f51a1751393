"""`steady`: a quick heuristic player, which also stands in for absent people."""

from random import Random

from condotta.games.impetus.bots import diplomacy, orders
from condotta.games.impetus.bots.bot_view import BotView
from condotta.games.impetus.rules.battle.defence import Defend
from condotta.games.impetus.rules.battle.retreat import ChooseRetreat
from condotta.games.impetus.rules.contingents.pledges import AnswerCall
from condotta.games.impetus.rules.diplomacy.declarations import DeclareWars
from condotta.games.impetus.rules.diplomacy.negotiation import Negotiate
from condotta.games.impetus.rules.diplomacy.offers import AnswerOffer
from condotta.games.impetus.rules.movement.march import ChooseAfterStorm
from condotta.games.impetus.rules.movement.passage import GrantPassage
from condotta.games.impetus.rules.movement.step_back import StepBack
from condotta.games.impetus.rules.movement.turn import GiveOrders
from condotta.games.impetus.rules.year.placement import PlaceArmy
from condotta.kernel.bots import Move, SeatContext
from condotta.kernel.engine.questions import Question


def steady(context: SeatContext, rng: Random) -> Move | None:
    """It answers offers and makes its own before it seals its declarations."""
    questions = context.questions
    for question in questions:
        if isinstance(step := question.step, AnswerOffer):
            return Move(question, diplomacy.accepts(BotView(context, rng), step.offer))
    for question in questions:
        if isinstance(question.step, Negotiate) and (
            deal := diplomacy.next_deal(BotView(context, rng))
        ):
            return Move(question, deal)
    if questions and questions[0].blocking:
        return Move(questions[0], _answer(context, questions[0], rng))
    return None


def _answer(context: SeatContext, question: Question, rng: Random) -> object:
    """For losses, recruits, routes home and dice the default is the best answer anyway."""
    match step := question.step:
        case DeclareWars():
            return diplomacy.declare_wars(BotView(context, rng))
        case GiveOrders():
            return orders.give_orders(BotView(context, rng), question)
        case Defend():
            return orders.defend(BotView(context, rng), question, step)
        case AnswerCall():
            return orders.answer_call(BotView(context, rng), question, step)
        case GrantPassage():
            return orders.grant_passage(BotView(context, rng), step)
        case ChooseAfterStorm():
            return orders.choose_after_storm(BotView(context, rng), step)
        case PlaceArmy() | StepBack():
            bot = BotView(context, rng)
            return bot.best(question.choices, bot.position_worth)
        case ChooseRetreat():
            return orders.retreat(BotView(context, rng), question)
    return question.default
