"""A referee for tabletop wargame clubs. Only these names and those in the manual are public."""

from condotta.kernel.engine.questions import Question
from condotta.kernel.errors import IllegalAnswer
from condotta.library import Game, loads, new_game

__all__ = ["Game", "IllegalAnswer", "Question", "loads", "new_game"]
