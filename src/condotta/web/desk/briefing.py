"""One page for whoever takes over a seat, from that seat's view, questions and log alone."""

from functools import cached_property
from typing import Final

from condotta.club import log, orders
from condotta.club.models import EVERYBODY
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rulesets.baltic.standing_orders import SetStandingOrders
from condotta.web.answer_words import filled_in
from condotta.web.desk.positions import Brief, brief_of
from condotta.web.screens import Screen

MOST_NEWS: Final = 8
MOST_CONFIDED: Final = 5


class Briefing:
    def __init__(self, screen: Screen, seat: Seat) -> None:
        self._screen = screen
        self._seat = seat

    @cached_property
    def _brief(self) -> Brief | None:
        return brief_of(self._screen.setup, self._screen.view, self._seat)

    @property
    def position(self) -> list[Phrase]:
        return self._brief.position if self._brief else []

    @cached_property
    def secrets(self) -> list[Phrase]:
        """Where a rule set has no brief of its own, what the seat was last told in private."""
        if self._brief:
            return self._brief.secrets
        screen = self._screen
        confided = log.visible_to(screen.role).filter(void=False, entry__isnull=False)
        lines = confided.exclude(audience=EVERYBODY).reverse()[:MOST_CONFIDED]
        return [log.read(screen.game, line).sentence(screen.setup) for line in lines][::-1]

    @property
    def owed(self) -> list[Phrase]:
        return [question.prompt for question in self._screen.questions if question.blocking]

    @cached_property
    def orders(self) -> list[Words]:
        game = self._screen.game
        ticked = [order.label for order in orders.in_force(game, game.open(), self._seat)]
        # A hex battle keeps orders of its own, as a form that is always open.
        forms = (q for q in self._screen.questions if isinstance(q.step, SetStandingOrders))
        wishes = (wish for form in forms for wish in filled_in(form, form.default))
        return [*ticked, *(say("{field}: {answer}", field=f, answer=a) for f, a in wishes)]

    @property
    def news(self) -> list[Phrase]:
        items = (item for part in self._screen.recent for item in part.items)
        of_the_game = (i for i in items if i.line.entry_id and not (i.line.void or i.is_roll))
        return [item.sentence for item in of_the_game][-MOST_NEWS:]
