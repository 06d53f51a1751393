"""A referee for tabletop wargame clubs. These names are public; every submodule is internal."""

from condotta.kernel.engine.questions import Question
from condotta.kernel.errors import IllegalAnswer
from condotta.library import Game, loads, new_game

__all__ = ["Game", "IllegalAnswer", "Question", "loads", "new_game"]
