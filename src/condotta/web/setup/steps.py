"""The wizard's steps, in order."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from django.urls import reverse

from condotta.club.models import Game
from condotta.kernel.words import Phrase, say

TITLES: Final[Mapping[str, Phrase]] = {
    "players": say("Players"),
    "map": say("Map"),
    "armies": say("Armies"),
    "under-way": say("So far"),
    "options": say("Options"),
    "club": say("Dice and time"),
    "check": say("Last check"),
}
CAMPAIGNS_ONLY: Final = ("map", "under-way")
CAMPAIGNS: Final = ("impetus", "mordheim")
RULESETS: Final = (*CAMPAIGNS, "baltic")
"""Any other is set up from its examples, or from a file on the command line."""


class Step(NamedTuple):
    name: str
    title: Phrase
    url: str


class Progress(NamedTuple):
    steps: list[Step]
    here: Step
    previous: Step | None
    next: Step | None


def url_of(game: Game, step: str) -> str:
    return f"{reverse('setup', args=(game.id,))}{step}/"


def steps_of(game: Game) -> list[Step]:
    return [
        Step(name, title, url_of(game, name))
        for name, title in TITLES.items()
        if game.ruleset in CAMPAIGNS or name not in CAMPAIGNS_ONLY
    ]


def progress(game: Game, path: str) -> Progress:
    """Where a page stands among the steps, going by its address."""
    steps = steps_of(game)
    place = next((n for n, step in enumerate(steps) if path.startswith(step.url)), 0)
    padded = [None, *steps, None]
    return Progress(steps, steps[place], padded[place], padded[place + 2])
