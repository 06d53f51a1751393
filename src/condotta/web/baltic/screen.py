"""A battle has one screen for the online board, and another for a table with miniatures."""

from typing import Final

from condotta.club.models import Play
from condotta.web.access.visitors import Visitor
from condotta.web.baltic.online import OnlineScreen
from condotta.web.baltic.table.screen import TableScreen
from condotta.web.screens import Screen


def _screen(visitor: Visitor, play: Play | None = None) -> Screen:
    play = play or visitor.game.open()
    at_table = play.setup.options.played == "table"
    return TableScreen(visitor, play) if at_table else OnlineScreen(visitor, play)


SCREEN: Final = _screen
