"""A game's web side. It is found through the `condotta.web` entry point of its rule set's name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points

from django.urls import URLPattern

from condotta.club.models import Play
from condotta.web.access.visitors import Visitor
from condotta.web.chronicle.chronicler import Chronicler
from condotta.web.game.screen import Screen
from condotta.web.rendering.fragment_keys import Fragment
from condotta.web.setup.wizard import Wizard


@dataclass(frozen=True, kw_only=True)
class WebPlugin:
    """Its `templates` and `static` folders lie beside its module."""

    screen: Callable[[Visitor, Play | None], Screen] = Screen
    chronicler: type[Chronicler] = Chronicler
    wizard: Wizard | None = None
    game_urls: Sequence[URLPattern] = ()
    """Under each role's address in a game."""
    site_urls: Sequence[URLPattern] = ()
    home_card: str = ""
    """A template for the front page, which leads to its site URLs."""
    demo_picture: str = ""
    """A static picture for its demo."""
    fragments: Mapping[str, Fragment] = field(default_factory=dict)
    """The templates whose output is cached, by name."""


@cache
def plugins() -> Mapping[str, WebPlugin]:
    return {point.name: point.load() for point in entry_points(group="condotta.web")}


def plugin_of(ruleset: str) -> WebPlugin:
    return plugins().get(ruleset) or WebPlugin()


def screen_for(visitor: Visitor, play: Play | None = None) -> Screen:
    return plugin_of(visitor.game.ruleset).screen(visitor, play)


def chronicler_for(screen: Screen, backdrop: str) -> Chronicler:
    return plugin_of(screen.game.ruleset).chronicler(screen, backdrop)
