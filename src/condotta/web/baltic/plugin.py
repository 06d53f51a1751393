from collections.abc import Hashable
from typing import Any, Final

from django.urls import path

from condotta.club.models import Play
from condotta.web.access.visitors import Visitor
from condotta.web.baltic import calculator
from condotta.web.baltic.chronicler import BattleChronicler
from condotta.web.baltic.online import OnlineScreen
from condotta.web.baltic.table.screen import TableScreen
from condotta.web.baltic.wizard import WIZARD
from condotta.web.fragment_keys import Fragment, by_value, digest
from condotta.web.plugins import WebPlugin
from condotta.web.screens import Screen


def _screen(visitor: Visitor, play: Play | None) -> Screen:
    play = play or visitor.game.open()
    at_table = play.setup.options.played == "table"
    return TableScreen(visitor, play) if at_table else OnlineScreen(visitor, play)


def _counter(counter: Any) -> Hashable:
    return digest((counter.unit, counter.blocks, counter.colours, counter.shield, counter.bearing))


def _armies(screen: Any) -> Hashable:
    return digest((screen.armies, screen.view.rewards, screen.sides))


PLUGIN: Final = WebPlugin(
    screen=_screen,
    chronicler=BattleChronicler,
    game_urls=[path("odds", calculator.for_a_battle)],
    site_urls=[path("odds", calculator.for_anybody, name="odds")],
    home_card="baltic/home_card.html",
    wizard=WIZARD,
    cover="baltic/cover.webp",
    fragments={
        "baltic/board_grid.html": Fragment(("board",), lambda board: digest(board.near_edge)),
        "baltic/row_ground.html": by_value("row"),
        "baltic/row_hexes.html": by_value("row"),
        "baltic/row_pieces.html": by_value("row"),
        "baltic/key.html": Fragment(("abilities", "grounds"), lambda **_: ()),
        "baltic/muster_line.html": by_value("counter"),
        "baltic/armies.html": Fragment(("screen",), _armies),
        "baltic/counter.html": Fragment(("counter",), _counter),
    },
)
