"""Standing orders, each declared once: its label, the questions it covers, and its answer."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from condotta.kernel.fields import Option
from condotta.kernel.ruleset import StandingOrderRules
from condotta.kernel.steps import StateT
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase


class Order(NamedTuple):
    name: str
    """Short, and stored."""
    label: Phrase
    steps: type | tuple[type, ...]
    answer: Callable[[Any, Any], object] = lambda state, step: step.default(state)
    """`None` leaves the question to the next order, or else to the player."""
    unless: str = ""
    """An order that overrides this one, when both are ticked."""


def standing_orders(
    on_offer: Callable[[StateT, Seat], Iterable[Order]],
) -> StandingOrderRules[StateT]:
    """Of the orders on offer to a seat, the first that is ticked and has an answer is followed."""

    def offered(state: StateT, seat: Seat) -> list[Option]:
        return [Option(order.name, order.label) for order in on_offer(state, seat)]

    def answer(state: StateT, step: Any, ticked: Collection[str]) -> object:
        answers = (
            order.answer(state, step)
            for order in on_offer(state, step.seat)
            if order.name in ticked and order.unless not in ticked and isinstance(step, order.steps)
        )
        return next((each for each in answers if each is not None), None)

    return StandingOrderRules(offered, answer)
