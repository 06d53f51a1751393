"""What is worth noting while a game is played, for each rule set."""

from collections.abc import Mapping
from typing import Any, Final

from condotta.kernel.ruleset import Ruleset
from condotta.rehearsal.onlookers.baltic import BalticOnlooker
from condotta.rehearsal.onlookers.generic import Onlooker
from condotta.rehearsal.onlookers.impetus import ImpetusOnlooker
from condotta.rehearsal.onlookers.mordheim import MordheimOnlooker

_ONLOOKERS: Final[Mapping[str, type[Onlooker]]] = {
    "impetus": ImpetusOnlooker,
    "mordheim": MordheimOnlooker,
    "baltic": BalticOnlooker,
}


def onlooker_of(ruleset: Ruleset[Any, Any]) -> type[Onlooker]:
    return _ONLOOKERS.get(ruleset.name, Onlooker)
