"""The chronicle's pages, and its download."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from condotta.kernel.words import say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.chronicle import export
from condotta.web.chronicle.contents import Chronicle
from condotta.web.rendering import downloads
from condotta.web.rendering.downloads import named_after


def chronicle_for(visitor: Visitor) -> Chronicle:
    url = visitor.url
    return Chronicle(visitor.game, f"{url}backdrop", lambda _, photo: f"{url}photos/{photo.id}")


def context_of(chronicle: Chronicle, visitor: Visitor) -> dict[str, Any]:
    return {
        "chronicle": chronicle,
        "screen": chronicle.screen,
        "base": visitor.url,
        "reader": visitor.role.name,
    }


@require_GET
@for_visitors
def show(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """Opens on the present; or, once there is a whole story to tell, on its beginning."""
    chronicle = chronicle_for(visitor)
    numbers = {str(stop.number): stop.number for stop in chronicle.stops}
    number = numbers.get(request.GET.get("stop", ""), 0 if chronicle.game.over else chronicle.last)
    context = context_of(chronicle, visitor) | {"scene": chronicle.scene(number)}
    return render(request, "chronicle/chronicle.html", context)


@require_GET
@for_visitors
def stop(request: HttpRequest, visitor: Visitor, number: int) -> HttpResponse:
    chronicle = chronicle_for(visitor)
    if number > chronicle.last:
        raise Http404
    context = context_of(chronicle, visitor) | {"scene": chronicle.scene(number)}
    return render(request, "chronicle/stop.html", context)


@require_GET
@for_visitors
def download(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    name = named_after(visitor.game, say("Chronicle"))
    return downloads.download(export.as_zip(visitor.game), "application/zip", name, "zip")
