"""The rules page."""

from condotta.kernel.rulebook import Rulebook
from condotta.kernel.words import say
from condotta.rulesets.impetus.options import SETTINGS

RULEBOOK = Rulebook(say("Basic Impetus campaign"), (), SETTINGS)
