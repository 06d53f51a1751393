"""The last check, and the start of the game."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_http_methods

from condotta.club import drafts
from condotta.club.models import Game
from condotta.formats.setups import Unplayable
from condotta.kernel.ruleset import find_ruleset
from condotta.web.access.cookies import is_host, make_organiser
from condotta.web.access.guards import for_drafts
from condotta.web.setup.findings import review
from condotta.web.setup.seating import sides_of
from condotta.web.setup.steps import url_of
from condotta.web.setup.tables import places_in


@require_GET
@for_drafts
def first_step(request: HttpRequest, game: Game) -> HttpResponse:
    return redirect(url_of(game, "players"))


@require_http_methods(["GET", "POST"])
@for_drafts
def last_check(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method == "POST":
        with suppress(Unplayable):
            drafts.start(game)
            game.refresh_from_db()
            return make_organiser(request, game)
    table = game.draft.table
    context = {
        "game": game,
        "ruleset": find_ruleset(game.ruleset),
        "review": review(game),
        "sides": sides_of(game).values(),
        "places": len(places_in(table)),
        "under_way": table.get("under_way") is not None,
        "host": is_host(request),
    }
    status = 422 if request.method == "POST" else 200
    return render(request, "setup/check.html", context, status=status)
