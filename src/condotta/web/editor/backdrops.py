"""Showing the club's picture of its map, to the editor and in play."""

from hashlib import blake2b

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_GET

from condotta.club.backdrops import backdrop_size
from condotta.club.models import Backdrop, Game
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.cartography.underlay import Underlay
from condotta.web.pictures import as_jpeg
from condotta.web.setup.steps import url_of


def in_play(visitor: Visitor) -> Underlay | None:
    size = backdrop_size(visitor.game)
    return Underlay.of(f"{visitor.url}backdrop", *size) if size else None


def in_draft(game: Game) -> dict[str, str | int] | None:
    """Its address changes with it, since it is cached and may yet be replaced."""
    if (backdrop := Backdrop.objects.filter(game=game).first()) is None:
        return None
    address = f"{url_of(game, 'map')}picture?{blake2b(backdrop.image, digest_size=8).hexdigest()}"
    url, (width, height) = Underlay.of(address, backdrop.width, backdrop.height)
    return {"url": url, "width": width, "height": height}


def picture_of(game: Game) -> HttpResponse:
    return as_jpeg(get_object_or_404(Backdrop, game=game).image)


@require_GET
@for_visitors
def see(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    return picture_of(visitor.game)
