"""A form that creates a game makes one, however often it is sent."""

from collections.abc import Callable
from hashlib import blake2b

from django.http import HttpRequest, HttpResponse

from condotta.club.models import Game
from condotta.club.play.games import create_once
from condotta.web.access.cookies import make_organiser


def create_and_open(request: HttpRequest, create: Callable[[], Game]) -> HttpResponse:
    return make_organiser(request, create_once(_fingerprint(request), create))


def _fingerprint(request: HttpRequest) -> str:
    """Of all that was sent, so that going back and changing the form does make another game."""
    if not request.POST.get("key"):
        return ""
    fields = sorted(each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken")
    digest = blake2b(repr((request.get_full_path(), fields)).encode(), digest_size=16)
    if upload := request.FILES.get("file"):
        for chunk in upload.chunks():
            digest.update(chunk)
    return digest.hexdigest()
