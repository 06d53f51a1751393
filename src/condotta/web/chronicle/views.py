"""The chronicle's pages, and its download."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from condotta.kernel.words import say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.chronicle import export
from condotta.web.chronicle.book import Book
from condotta.web.rendering import downloads
from condotta.web.rendering.downloads import named_after


def book_for(visitor: Visitor) -> Book:
    url = visitor.url
    return Book(visitor.game, f"{url}backdrop", lambda _, photo: f"{url}photos/{photo.id}")


def context_of(book: Book, visitor: Visitor) -> dict[str, Any]:
    return {"book": book, "screen": book.screen, "base": visitor.url, "reader": visitor.role.name}


@require_GET
@for_visitors
def show(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """Opens on the present; or, once there is a whole story to tell, on its beginning."""
    book = book_for(visitor)
    numbers = {str(stop.number): stop.number for stop in book.stops}
    number = numbers.get(request.GET.get("stop", ""), 0 if book.game.over else book.last)
    context = context_of(book, visitor) | {"scene": book.scene(number)}
    return render(request, "chronicle/chronicle.html", context)


@require_GET
@for_visitors
def stop(request: HttpRequest, visitor: Visitor, number: int) -> HttpResponse:
    book = book_for(visitor)
    if number > book.last:
        raise Http404
    context = context_of(book, visitor) | {"scene": book.scene(number)}
    return render(request, "chronicle/stop.html", context)


@require_GET
@for_visitors
def download(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    name = named_after(visitor.game, say("Chronicle"))
    return downloads.download(export.as_zip(visitor.game), "application/zip", name, "zip")
