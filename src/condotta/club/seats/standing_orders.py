"""Standing orders: answers that a player leaves in advance. They are his seat's secret."""

import logging
from collections.abc import Collection, Iterator
from typing import Any, Final

from condotta.club.announcements.seats import OrderAnswered, OrdersChanged
from condotta.club.errors import Declined
from condotta.club.models import Game, Play, Role, audience_of
from condotta.club.models.absence import StandingOrder
from condotta.club.play.changes import changing
from condotta.club.seats.assignments import NOT_A_SEAT
from condotta.kernel.bots import Move
from condotta.kernel.engine.questions import Question
from condotta.kernel.fields import Option
from condotta.kernel.values import Seat
from condotta.kernel.words import say

BY_ORDER: Final = "standing:order"
"""Who gave the answer, in its entry. No role can have this name."""
SERVER_DICE: Final = Option("server_dice", say("Let the server roll my dice."))

logger = logging.getLogger(__name__)


def offered(play: Play, seat: Seat) -> list[Option]:
    """A rule set cannot tell whether dice are real, so that one order is offered here."""
    of_the_rules = play.ruleset.standing_orders.offered(play.position.state, seat)
    others = [order for order in of_the_rules if order.value != SERVER_DICE.value]
    return [*others, SERVER_DICE] if play.position.real_dice else others


def in_force(game: Game, play: Play, seat: Seat) -> list[Option]:
    """An order that is not on offer just now, and so not on its player's page, does nothing."""
    ticked = set(game.standing_orders.filter(seat=seat).values_list("order", flat=True))
    return [order for order in offered(play, seat) if order.value in ticked] if ticked else []


def set_orders(role: Role, orders: Collection[str], *, by_organiser: bool = False) -> None:
    """Replaces all that the seat had ticked."""
    if (seat := role.seat) is None:
        raise Declined(NOT_A_SEAT)
    with changing(role.game_id) as change:
        if not set(orders) <= {order.value for order in offered(change.play, seat)}:
            raise Declined(say("One of those orders is no longer on offer. Look, and save again."))
        ticked = change.game.standing_orders.filter(seat=seat)
        if set(ticked.values_list("order", flat=True)) == set(orders):
            return
        ticked.delete()
        StandingOrder.objects.bulk_create(
            StandingOrder(game=change.game, seat=seat, order=order) for order in sorted(set(orders))
        )
        change.announce(OrdersChanged(by_organiser), audience_of((seat,)))


def carry_out(game: Game) -> bool:
    """Whether an order answered. The lock is taken only once one is seen to apply."""
    if not game.standing_orders.exists() or next(_answers(game, game.open()), None) is None:
        return False
    with changing(game.id) as change:
        if (move := next(_answers(change.game, change.play), None)) is None:
            return False
        told = OrderAnswered(rolled=move.question.step.kind == "throw")
        change.announce(told, audience_of((move.question.seat,)))
        change.answer(*move, by=BY_ORDER)
    return True


def _answers(game: Game, play: Play) -> Iterator[Move]:
    """A seat's orders are ignored while a bot plays it."""
    for seat in game.roles.filter(bot="", name__in=play.seats).values_list("name", flat=True):
        if not (questions := play.questions(seat)):
            continue
        orders = {str(order.value) for order in in_force(game, play, seat)}
        for question in questions if orders else ():
            if (value := _answer(play, question, orders)) is not None:
                yield Move(question, value)


def _answer(play: Play, question: Question, orders: set[str]) -> Any:
    """An order that fails leaves the question to its player, and holds up no other order."""
    if question.step.kind == "throw":
        return question.default if SERVER_DICE.value in orders else None
    try:
        step: Any = question.step
        value = play.ruleset.standing_orders.answer(play.position.state, step, orders)
        if value is not None:
            question.read(value)
    except Exception:
        logger.exception("A standing order gave no legal answer to %r.", question)
        return None
    return value
