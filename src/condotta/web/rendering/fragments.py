"""A template loader that remembers how costly fragments came out.

A page is fetched again on every change, by everybody, and little of it is new each time. A fragment
is given only the variables that it is listed with, and is found again by their values. So
nothing goes stale, and no reader is handed what only another may see.
"""

import secrets
import threading
from collections.abc import Callable, Hashable, Mapping
from functools import cache
from typing import Any, Final

import cachetools
from django.template import Context, Template
from django.template.base import Node, NodeList
from django.template.loaders import cached
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe

from condotta.club.language import active_language
from condotta.web.plugins import plugins
from condotta.web.rendering.fragment_keys import LOG_LINE, Fragment

MOST_BYTES: Final = 16_000_000
OVERHEAD: Final = 400
"""Roughly what a fragment's key and its place in the table take."""
BASE: Final = secrets.token_hex(8)
"""Stands for the reader's own page in a fragment's links, so that all readers can share it."""


@cache
def _fragments() -> Mapping[str, Fragment]:
    of_games = {name: it for each in plugins().values() for name, it in each.fragments.items()}
    return {"game/line.html": LOG_LINE, **of_games}


# After a move, all of a game's pages ask for the new map at once. The condition has one draw it.
@cachetools.cached(
    cachetools.LRUCache(MOST_BYTES, getsizeof=lambda text: len(text) + OVERHEAD),
    key=lambda key, render: key,
    condition=threading.Condition(),
)
def _rendered(key: Hashable, render: Callable[[], str]) -> str:
    return render()


class CachedNode(Node):
    def __init__(self, name: str, nodes: NodeList) -> None:
        self._name, self._fragment, self._nodes = name, _fragments()[name], nodes

    def render(self, context: Context) -> SafeString:
        given = {name: context.get(name) for name in self._fragment.variables}

        def write() -> str:
            return self._nodes.render(context.new({**given, "base": BASE}))

        key = self._name, active_language().code, context.use_l10n, self._fragment.key(**given)
        text = _rendered(key, write)
        if BASE in text:
            text = text.replace(BASE, conditional_escape(context.get("base") or ""))
        return mark_safe(text)


class Loader(cached.Loader):
    def get_template(self, template_name: str, skip: Any = None) -> Template:
        template = super().get_template(template_name, skip)
        if template_name in _fragments() and not isinstance(template.nodelist[0], CachedNode):
            template.nodelist = NodeList([CachedNode(template_name, template.nodelist)])
        return template
