"""The rules page: each clause, its options, and our rulings apart from both."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from condotta.kernel.rulebook import Setting
from condotta.kernel.ruleset import Ruleset, installed
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.game.screen import Screen


@require_GET
def of_ruleset(request: HttpRequest, name: str) -> HttpResponse:
    if name not in installed():
        raise Http404
    return _page(request, installed()[name], {}, back="/")


@require_GET
@for_visitors
def of_game(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    play = visitor.game.open()
    options = play.setup.option_values
    url = visitor.url
    return _page(request, play.ruleset, options, back=url, base=url, screen=Screen(visitor))


def _page(
    request: HttpRequest, rules: Ruleset[Any, Any], options: Mapping[str, Any], **more: Any
) -> HttpResponse:
    settings: dict[str, list[tuple[Setting, object]]] = {}
    for setting in rules.rulebook.settings:
        settings.setdefault(setting.clause, []).append((setting, options.get(setting.name)))
    context = {"ruleset": rules, "settings": settings, **more}
    return render(request, "condotta/rules.html", context)
