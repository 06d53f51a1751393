"""Going back on an answer, and the point after which nobody can."""

from typing import Any

from condotta.kernel.events import Event
from condotta.kernel.state import Setup
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import Phrase, say


class TakenBack(Event[Any], tag="taken_back"):
    clause = ""
    role: str

    def sentence(self, setup: Setup) -> Phrase:
        if self.role == ORGANISER:
            return say("The organiser takes back an answer.")
        return say("{name} takes back an answer.", name=setup.seat_names[self.role])


class GameClosed(Event[Any], tag="game_closed"):
    clause = ""
    dice_secret: str

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser closes the game, and publishes the secret of its dice.")
