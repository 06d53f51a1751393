"""A player's request for a correction, and the organiser's closing of it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from condotta.club.corrections import requests
from condotta.club.errors import Declined
from condotta.kernel.errors import Refusal
from condotta.web.access.guards import for_visitors, only_the_organiser
from condotta.web.access.visitors import Visitor
from condotta.web.game.actions import action, side_page
from condotta.web.plugins import screen_for


@require_http_methods(["GET", "POST"])
@for_visitors
def ask(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    if not (visitor.role.seat and visitor.in_person):
        raise PermissionDenied
    text, refusal = request.POST.get("text", ""), None
    if request.method == "POST":
        try:
            requests.ask(visitor.role, text)
            return redirect(request.path)
        except Declined as error:
            refusal = Refusal("", error.reason)
    asked = requests.open_requests(visitor.game).get(visitor.role.name)
    context = {"asked": asked, "longest": requests.LONGEST, "text": text, "refusal": refusal}
    return side_page(request, screen_for(visitor), "corrections/request.html", **context)


@action
def close(request: HttpRequest, visitor: Visitor) -> None:
    only_the_organiser(visitor)
    requests.close(visitor.game, request.POST.get("seat", ""), request.POST.get("text", ""))
