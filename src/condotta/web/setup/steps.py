"""The installed wizards, and where a page stands among a draft's steps."""

from collections.abc import Mapping
from typing import NamedTuple

from django.http import Http404
from django.urls import reverse

from condotta.club.models import Game
from condotta.kernel.words import Phrase
from condotta.web.plugins import plugin_of, plugins
from condotta.web.setup.wizard import Wizard


class StepLink(NamedTuple):
    slug: str
    title: Phrase
    url: str


class Progress(NamedTuple):
    steps: list[StepLink]
    here: StepLink
    previous: StepLink | None
    next: StepLink | None


def wizards() -> Mapping[str, Wizard]:
    """By rule set. Any other is set up from its examples, or from a file on the command line."""
    return {name: plugin.wizard for name, plugin in plugins().items() if plugin.wizard}


def wizard_of(ruleset: str) -> Wizard:
    if (wizard := plugin_of(ruleset).wizard) is None:
        raise Http404
    return wizard


def url_of(game: Game, slug: str) -> str:
    return f"{reverse('setup', args=(game.id,))}{slug}/"


def steps_of(game: Game) -> list[StepLink]:
    steps = wizard_of(game.ruleset).steps
    return [StepLink(step.slug, step.title, url_of(game, step.slug)) for step in steps]


def progress(game: Game, path: str) -> Progress:
    steps = steps_of(game)
    place = next((n for n, step in enumerate(steps) if path.startswith(step.url)), 0)
    padded = [None, *steps, None]
    return Progress(steps, steps[place], padded[place], padded[place + 2])
