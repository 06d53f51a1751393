"""The last check, and the start of the game."""

from collections.abc import Mapping
from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from condotta.club import drafts
from condotta.club.models import Game
from condotta.formats.setups.toml_reading import Unplayable
from condotta.kernel.ruleset import find_ruleset
from condotta.kernel.words import say
from condotta.web.access.cookies import is_host, make_organiser
from condotta.web.game.sides import sides_of
from condotta.web.setup.findings import review
from condotta.web.setup.steps import wizard_of
from condotta.web.setup.wizard import Route, WizardStep


class ReviewStep(WizardStep):
    slug, title = "check", say("Last check")

    def routes(self) -> Mapping[str, Route]:
        return {"": Route(_review, ("GET", "POST"))}


def _review(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method == "POST":
        with suppress(Unplayable):
            drafts.start(game)
            game.refresh_from_db()
            return make_organiser(request, game)
    summaries = (step.summary(game.draft.table) for step in wizard_of(game.ruleset).steps)
    context = {
        "game": game,
        "ruleset": find_ruleset(game.ruleset),
        "review": review(game),
        "sides": sides_of(game).values(),
        "summaries": list(filter(None, summaries)),
        "host": is_host(request),
    }
    status = 422 if request.method == "POST" else 200
    return render(request, "setup/check.html", context, status=status)
