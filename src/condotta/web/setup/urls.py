"""The paths of every wizard's steps. Games may share a path, so the draft decides the view."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, include, path
from django.views.decorators.http import require_GET, require_http_methods

from condotta.club.models import Game
from condotta.web.access.guards import for_drafts
from condotta.web.setup import files
from condotta.web.setup.steps import steps_of, wizards
from condotta.web.setup.wizard import Route


def _step_patterns() -> Iterator[URLPattern]:
    routes: dict[str, dict[str, Route]] = defaultdict(dict)
    for ruleset, wizard in wizards().items():
        for step in wizard.steps:
            for rest, route in step.routes().items():
                routes[f"{step.slug}/{rest}"][ruleset] = route
    return (path(pattern, _by_ruleset(each)) for pattern, each in routes.items())


def _by_ruleset(routes: Mapping[str, Route]) -> Callable[..., HttpResponse]:
    @require_http_methods(list(dict.fromkeys(m for each in routes.values() for m in each.methods)))
    @for_drafts
    def view(request: HttpRequest, game: Game, **rest: Any) -> HttpResponse:
        if (route := routes.get(game.ruleset)) is None or request.method not in route.methods:
            raise Http404
        return route.view(request, game, **rest)

    return view


@require_GET
@for_drafts
def _first_step(request: HttpRequest, game: Game) -> HttpResponse:
    return redirect(steps_of(game)[0].url)


urlpatterns = [
    path("", _first_step, name="setup"),
    path("rehearsal/", include("condotta.web.setup.rehearsal.urls")),
    path("file", files.download, name="setup_file"),
    *_step_patterns(),
]
