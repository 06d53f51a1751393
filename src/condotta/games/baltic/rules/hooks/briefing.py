"""A commander's position in sentences."""

from collections.abc import Iterator

from condotta.games.baltic.rules.command.cards import CARDS
from condotta.games.baltic.rules.setup import BattleSetup
from condotta.games.baltic.rules.standing_orders import SetStandingOrders
from condotta.games.baltic.rules.view import BattleView
from condotta.games.baltic.rules.words import in_units
from condotta.kernel.bots import SeatContext
from condotta.kernel.engine.questions import Question
from condotta.kernel.fields import PickOne
from condotta.kernel.hooks.briefings import Briefing, with_names
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say, say_counted


def briefing(context: SeatContext) -> Briefing:
    forms = (q for q in context.questions if isinstance(q.step, SetStandingOrders))
    return Briefing(
        [*_position(context.setup, context.view, context.seat)],
        [*_secrets(context.view)],
        [order for form in forms for order in _orders(form)],
    )


def _position(setup: BattleSetup, view: BattleView, seat: Seat) -> Iterator[Phrase]:
    own = view.sides[side := setup.side_of[seat]]
    pieces = sum(p.owner == seat and p.status == "in_play" for p in view.pieces.values())
    yield say_counted(
        "You fight for {side}, with {count} unit or general in play.",
        "You fight for {side}, with {count} units and generals in play.",
        pieces,
        side=own.name,
    )
    friends = [each for each in own.muster.seats if each != seat]
    yield from with_names(say("On your side: {names}."), friends, setup.seat_names)
    for each in (own, *(other for key, other in view.sides.items() if key != side)):
        losses = say("{side} has lost {lost}, and breaks at {threshold}.", side=each.name)
        yield losses.about(lost=in_units(each.halves_lost), threshold=each.threshold)


def _secrets(view: BattleView) -> Iterator[Phrase]:
    if view.secrets is None:
        return
    names = {key: card.name for key, card in CARDS.items()}
    yield from with_names(say("Your cards are {names}."), view.secrets.hand or (), names)
    if view.phase == "deployment" and (view.secrets.sealed or view.secrets.allotted):
        yield say("Your side has begun to deploy in secret. The game's page shows how.")


def _orders(form: Question) -> Iterator[Phrase]:
    """The form is always open, and its default is the orders in force."""
    for field in form.form or ():
        if value := form.default[field.name]:
            options = field.options if isinstance(field, PickOne) else ()
            answer = next((each.label for each in options if each.value == value), say("Yes"))
            yield say("{field}: {answer}", field=field.label, answer=answer)
