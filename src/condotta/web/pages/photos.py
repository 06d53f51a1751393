"""Sending, seeing and removing photographs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_GET

from condotta.club.chronicle import photos
from condotta.club.errors import Declined
from condotta.formats.pictures import LARGEST_PICTURE
from condotta.kernel.words import say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.game.actions import action, key_of
from condotta.web.plugins import screen_for
from condotta.web.rendering.downloads import as_jpeg


@action
def send(request: HttpRequest, visitor: Visitor) -> None:
    subject, upload = request.POST.get("subject", ""), request.FILES.get("photo")
    if subject not in screen_for(visitor).photo_subjects:
        raise Declined(say("Photographs of that are not wanted now."))
    if upload is None:
        raise Declined(say("Choose a photograph first."))
    data, caption = upload.read(LARGEST_PICTURE + 1), request.POST.get("caption", "")
    photos.add(visitor.role, subject, caption, data, key_of(request))


@require_GET
@for_visitors
def see(request: HttpRequest, visitor: Visitor, photo: int) -> HttpResponse:
    return as_jpeg(get_object_or_404(visitor.game.photos, id=photo).image)


@action
def remove(request: HttpRequest, visitor: Visitor, photo: int) -> None:
    photos.remove(visitor.actor, photo)
