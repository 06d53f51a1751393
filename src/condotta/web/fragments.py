"""A template loader that remembers how costly fragments came out.

A page is fetched again on every change, by everybody, and little of it is new each time. A fragment
listed here is given only the variables that it is listed with, and is found again by their values.
So nothing goes stale, and no reader is handed what only another may see.
"""

import hashlib
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from typing import Any, Final, NamedTuple
from weakref import WeakValueDictionary

import msgspec
from django.template import Context, Template
from django.template.base import Node, NodeList
from django.template.loaders import cached
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe

from condotta.club.models import Role
from condotta.web.language import spoken

MOST_BYTES: Final = 16_000_000
OVERHEAD: Final = 400
"""Roughly what a fragment's key and its place in the table take."""
BASE: Final = secrets.token_hex(8)
"""Stands for the reader's own page in a fragment's links, so that all readers can share it."""


def _plain(value: object) -> object:
    if isinstance(value, complex):
        return value.real, value.imag
    if isinstance(value, Role):
        return value.name, value.player, value.bot
    raise NotImplementedError(f"A fragment cannot be found by a {type(value).__name__}.")


def _digest(shown: object) -> bytes:
    return hashlib.blake2b(msgspec.msgpack.encode(shown, enc_hook=_plain), digest_size=16).digest()


def _line(item: Any, screen: Any) -> Hashable:
    line, clause = item.line, item.clause
    rolls = [(roll, screen.sides.get(roll.seat), screen.marks(roll.roll)) for roll in item.dice]
    struck = line.void and (line.entry_id and line.entry.status, True)
    return _digest(
        (
            item.sentence,
            item.source,
            item.secret,
            struck,
            clause and (clause.name, clause.title),
            rolls,
        )
    )


def _sheet(row: Any, screen: Any) -> Hashable:
    return _digest((row, row.side is screen.me))


def _map(atlas: Any, still: Any = False) -> Hashable:
    """The chart stands for all that is drawn from it: the plots, and the dominions' outlines."""
    marks = [place[1:] for place in atlas.places], atlas.banners, atlas.arrows
    return atlas.chart, _digest((marks, atlas.underlay, bool(still)))


def _place(chart: Any, place: Any, still: Any) -> Hashable:
    return chart, place.plot.id, place[1:], bool(still)


def _holdings(atlas: Any) -> Hashable:
    return atlas.chart, tuple((place.side, place.isolated, place.closed) for place in atlas.places)


def _counter(counter: Any) -> Hashable:
    return _digest((counter.unit, counter.blocks, counter.colours, counter.shield, counter.bearing))


def _armies(screen: Any) -> Hashable:
    return _digest((screen.armies, screen.view.rewards, screen.sides))


class Fragment(NamedTuple):
    variables: tuple[str, ...]
    key: Callable[..., Hashable]
    """Given those variables, all that the template shows of them."""


FRAGMENTS: Final[Mapping[str, Fragment]] = {
    "condotta/line.html": Fragment(("item", "screen"), _line),
    "impetus/map.html": Fragment(("atlas", "still"), _map),
    "impetus/realm.html": Fragment(("row", "screen"), _sheet),
    "mordheim/map_symbols.html": Fragment(("chart",), lambda chart: chart),
    "mordheim/map_ground.html": Fragment(("chart", "underlay"), lambda **shown: (*shown.values(),)),
    "mordheim/map_works.html": Fragment(("chart",), lambda chart: chart),
    "mordheim/map_place.html": Fragment(("chart", "place", "still"), _place),
    "mordheim/map_forces.html": Fragment(("atlas", "still"), _map),
    "mordheim/map_holdings.html": Fragment(("atlas",), _holdings),
    "mordheim/warband.html": Fragment(("row", "screen"), _sheet),
    "baltic/board_grid.html": Fragment(("board",), lambda board: _digest(board.near_edge)),
    "baltic/row_ground.html": Fragment(("row",), lambda row: _digest(row)),
    "baltic/row_hexes.html": Fragment(("row",), lambda row: _digest(row)),
    "baltic/row_pieces.html": Fragment(("row",), lambda row: _digest(row)),
    "baltic/key.html": Fragment(("abilities", "grounds"), lambda **_: ()),
    "baltic/muster_line.html": Fragment(("counter",), lambda counter: _digest(counter)),
    "baltic/armies.html": Fragment(("screen",), _armies),
    "baltic/counter.html": Fragment(("counter",), _counter),
    "baltic/traits.html": Fragment(("counter",), lambda counter: _digest(counter.unit)),
}


class Memory:
    """The longest unused text is forgotten first."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._texts: OrderedDict[Hashable, str] = OrderedDict()
        self._writing: WeakValueDictionary[Hashable, threading.Lock] = WeakValueDictionary()
        self._lock = threading.Lock()

    def recall(self, key: Hashable, write: Callable[[], str]) -> str:
        with self._lock:
            if key in self._texts:
                self._texts.move_to_end(key)
                return self._texts[key]
            turn = self._writing.setdefault(key, threading.Lock())
        # After a move, all the pages of its game ask for the new map at once.
        with turn:
            if (text := self._texts.get(key)) is None:
                self._keep(key, text := write())
        return text

    def _keep(self, key: Hashable, text: str) -> None:
        with self._lock:
            self._texts[key] = text
            self._room -= len(text) + OVERHEAD
            while self._room < 0:
                self._room += len(self._texts.popitem(last=False)[1]) + OVERHEAD


memory = Memory(MOST_BYTES)


class Remembered(Node):
    def __init__(self, name: str, nodes: NodeList) -> None:
        self._name, self._fragment, self._nodes = name, FRAGMENTS[name], nodes

    def render(self, context: Context) -> SafeString:
        given = {name: context.get(name) for name in self._fragment.variables}

        def write() -> str:
            return self._nodes.render(context.new({**given, "base": BASE}))

        key = self._name, spoken().code, context.use_l10n, self._fragment.key(**given)
        text = memory.recall(key, write)
        if BASE in text:
            text = text.replace(BASE, conditional_escape(context.get("base") or ""))
        return mark_safe(text)


class Loader(cached.Loader):
    def get_template(self, template_name: str, skip: Any = None) -> Template:
        template = super().get_template(template_name, skip)
        if template_name in FRAGMENTS and not isinstance(template.nodelist[0], Remembered):
            template.nodelist = NodeList([Remembered(template_name, template.nodelist)])
        return template
