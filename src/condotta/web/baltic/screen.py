"""A battle has one screen for the online board, and another for a table with miniatures."""

from importlib import import_module
from typing import Final

from condotta.web.access import Visitor
from condotta.web.baltic.online import OnlineScreen
from condotta.web.screens import Screen


def _screen(visitor: Visitor) -> Screen:
    if visitor.game.open().setup.options.played == "table":
        screen: Screen = import_module("condotta.web.baltic.table.screen").TableScreen(visitor)
        return screen
    return OnlineScreen(visitor)


SCREEN: Final = _screen
