"""Showing the club's picture of its map, to the editor and in play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.timezone import localtime
from django.views.decorators.http import require_GET

from condotta.club.deadlines.time_zones import moment_in_words
from condotta.club.drafts.backdrops import backdrop_size, version_of
from condotta.club.drafts.versions import Part, versions_of
from condotta.club.language import in_words
from condotta.club.models import Backdrop, Game
from condotta.kernel.words import say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.cartography.underlay import Underlay
from condotta.web.rendering.downloads import as_jpeg
from condotta.web.setup.steps import url_of


def in_play(visitor: Visitor) -> Underlay | None:
    size = backdrop_size(visitor.game)
    return Underlay.of(f"{visitor.url}backdrop", *size) if size else None


def in_draft(game: Game) -> dict[str, str | int] | None:
    """Its address changes with it, since it is cached and may yet be replaced."""
    if (backdrop := Backdrop.objects.filter(game=game).first()) is None:
        return None
    version = version_of(backdrop.image)
    address = f"{url_of(game, 'map')}picture?{version}"
    url, (width, height) = Underlay.of(address, backdrop.width, backdrop.height)
    return {"url": url, "width": width, "height": height, "version": version}


def earlier_pictures(game: Game) -> list[dict[str, str | int]]:
    """The latest first."""
    offer = say("Bring back an earlier picture ({width} × {height}, {when})")
    kept = versions_of(game, Part.PICTURE).reverse().values_list("id", "width", "height", "created")
    return [
        {
            "id": key,
            "label": in_words(
                offer.about(width=w, height=h, when=moment_in_words(localtime(when)))
            ),
        }
        for key, w, h, when in kept
    ]


def picture_of(game: Game) -> HttpResponse:
    return as_jpeg(get_object_or_404(Backdrop, game=game).image)


@require_GET
@for_visitors
def see(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    return picture_of(visitor.game)
