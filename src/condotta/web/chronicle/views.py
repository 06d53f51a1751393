"""The chronicle's pages, and its download."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_GET

from condotta.club.models import Game
from condotta.kernel.words import Phrase, say
from condotta.web.access import Visitor, for_visitors
from condotta.web.chronicle import export
from condotta.web.chronicle.book import Book
from condotta.web.language import in_words


def book_for(visitor: Visitor) -> Book:
    url = visitor.url
    return Book(visitor.game, f"{url}backdrop", lambda _, photo: f"{url}photos/{photo.id}")


def context_of(book: Book, visitor: Visitor) -> dict[str, Any]:
    return {"book": book, "screen": book.screen, "base": visitor.url, "reader": visitor.role.name}


def file_name(game: Game, kind: Phrase, suffix: str) -> str:
    return f"{slugify(f'{game.title} {in_words(kind)}', allow_unicode=True)}.{suffix}"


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
    name = file_name(visitor.game, say("Chronicle"), "zip")
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(export.as_zip(visitor.game), "application/zip", headers=headers)
