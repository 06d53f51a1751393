"""Playing on quickly, for bulk play and for a bot that searches."""

from typing import Any, Self

from condotta.kernel.bots import SeatContext
from condotta.kernel.dice import DiceSource
from condotta.kernel.engine.game import Game, News
from condotta.kernel.engine.questions import Question
from condotta.kernel.engine.runner import Runner
from condotta.kernel.events import SetupT
from condotta.kernel.steps import StateT
from condotta.kernel.values import Json, Seat


class Playout(Game[SetupT, StateT]):
    """A game that changes its one position in place, and keeps no log and no question's id.

    So a question, or a `SeatContext`, is good only until the next answer.
    """

    __slots__ = ()

    @classmethod
    def of(cls, game: Game[SetupT, StateT], dice: DiceSource | None = None) -> Self:
        """Goes on from where the game stands, and leaves it alone."""
        return cls(game.ruleset, game.position.copy(), dice or game.dice)

    def answer(self, question: Question, value: Json) -> News:
        return self.play(question, question.read(value))

    def play(self, question: Question, answer: Any) -> News:
        """Checks nothing: the answer is from the question's `choices`, `pick` or `read`."""
        position = self.position
        Runner(position, self.dice).answer(question.branch, answer)
        return position.state.take_news()

    def context_for(self, seat: Seat) -> SeatContext:
        return SeatContext(seat, self.setup, self.questions(seat), self.view)

    def clone(self) -> Self:
        return self.of(self)
