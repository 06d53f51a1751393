"""The base class of a battle's events."""

from typing import ClassVar

from condotta.games.baltic.rules.setup import BattleSetup
from condotta.kernel.events import Event


class BattleEvent(Event[BattleSetup]):
    """Most are routine, and only for the log. Those that are news say for whom."""

    concerns: ClassVar[tuple[str, ...]] = ()
    blanks: ClassVar[dict[str, str]] = {"name": "seat"}
