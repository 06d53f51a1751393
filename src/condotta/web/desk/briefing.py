"""One page for whoever takes over a seat, from that seat's view, questions and log alone."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

from condotta.club.models import EVERYBODY
from condotta.club.play import log
from condotta.club.seats import standing_orders
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words
from condotta.web.game.screen import Screen

MOST_NEWS: Final = 8
MOST_PRIVATE_LINES: Final = 5


class BriefingPage:
    def __init__(self, screen: Screen, seat: Seat) -> None:
        self._screen = screen
        self._seat = seat
        self._play = screen.game.open()
        briefing = self._play.ruleset.briefing
        self._briefing = briefing(self._play.context_for(seat)) if briefing else None

    @property
    def position(self) -> Sequence[Phrase]:
        return self._briefing.position if self._briefing else []

    @cached_property
    def secrets(self) -> Sequence[Phrase]:
        """Where a rule set gives no briefing, what the seat was last told in private."""
        if self._briefing:
            return self._briefing.secrets
        screen = self._screen
        private = log.visible_to(screen.role).filter(void=False, entry__isnull=False)
        lines = private.exclude(audience=EVERYBODY).reverse()[:MOST_PRIVATE_LINES]
        return [log.read(screen.game, line).sentence(screen.setup) for line in lines][::-1]

    @property
    def tasks(self) -> list[Phrase]:
        return [question.prompt for question in self._screen.questions if question.blocking]

    @cached_property
    def orders(self) -> list[Words]:
        ticked = standing_orders.in_force(self._screen.game, self._play, self._seat)
        in_the_state = self._briefing.orders if self._briefing else ()
        return [*(order.label for order in ticked), *in_the_state]

    @property
    def news(self) -> list[Phrase]:
        items = self._screen.recent_items
        of_the_game = (i for i in items if i.line.entry_id and not (i.line.void or i.is_roll))
        return [item.sentence for item in of_the_game][-MOST_NEWS:]
