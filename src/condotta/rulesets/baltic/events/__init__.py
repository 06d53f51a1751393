"""What can happen in a battle, and the sentence that tells of it."""

from typing import TypeAlias

from condotta.kernel.events import Event
from condotta.rulesets.baltic.setup import BattleSetup

BattleEvent: TypeAlias = Event[BattleSetup]
