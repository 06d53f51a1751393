"""A game to try from the front page: bots play up to a good moment, and a visitor takes over."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, NamedTuple

from condotta.kernel.events import SetupT
from condotta.kernel.steps import StateT
from condotta.kernel.values import Seat

if TYPE_CHECKING:
    from condotta.kernel.engine.game import Game


class Demo(NamedTuple, Generic[SetupT, StateT]):
    example: str
    players: int
    is_ready: Callable[["Game[SetupT, StateT]", Seat], bool] = lambda game, seat: True
    """Whether the visitor should now take the first seat, which is awaited."""
    is_too_late: Callable[[StateT], bool] = lambda state: False
    """Whether to abandon this game, and start again with another seed."""
    is_setting_up: Callable[[StateT], bool] = lambda state: False
    """During set-up everybody takes the default, which looks tidier than random answers."""
    seed: int | None = None
    opponent: str = ""
    """The bot that plays against the visitor, if not the one that played the opening."""
