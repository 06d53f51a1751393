"""The latest turns of a battle, read from the public log."""

from typing import Any, NamedTuple

from condotta.club.models import EVERYBODY, Entry, Game, Line
from condotta.club.play import log
from condotta.games.baltic.rules.command.events import CardPlayed
from condotta.kernel.events import Event
from condotta.kernel.values import Seat


class LoggedEvent(NamedTuple):
    line: Line
    event: Event[Any]


class Turn(NamedTuple):
    """Found by its card. Lines are ordered by entry, since a correction keeps old lines' ids."""

    game: Game
    line: Line
    card: CardPlayed

    def onwards(self) -> list[LoggedEvent]:
        """From the playing of its card until now."""
        lines = self.game.lines.filter(
            entry__gte=self.line.entry_id, audience=EVERYBODY, void=False
        ).order_by("entry_id", "id")
        return [LoggedEvent(line, log.read(self.game, line)) for line in lines]

    def has_answer_of(self, seat: Seat) -> bool:
        answers = self.game.entries.filter(status=Entry.Status.LIVE, seat=seat)
        return seat == self.card.seat or answers.filter(id__gte=self.line.entry_id or 0).exists()


def latest_turns(game: Game) -> list[Turn]:
    """The last of each side in which a card was played, the later one first."""
    lines = log.public_lines(game, CardPlayed).order_by("-entry_id", "-id")[:2]
    read = ((line, log.read(game, line)) for line in lines)
    return [Turn(game, line, card) for line, card in read if isinstance(card, CardPlayed)]
