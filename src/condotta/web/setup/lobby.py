"""Where a link leads until the game starts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from condotta.club import devices
from condotta.club.models import Role
from condotta.web.access.addresses import page_of
from condotta.web.access.clients import browser_of
from condotta.web.access.guards import before_the_start
from condotta.web.setup.armies import enter_army


@require_http_methods(["GET", "POST"])
@before_the_start
def wait(request: HttpRequest, role: Role) -> HttpResponse:
    if role.seat is None:
        return render(request, "setup/gallery.html", {"game": role.game, "role": role})
    more = {"base": page_of(role), "new_devices": devices.has_news(role, browser_of(request))}
    return enter_army(request, role.game, role.seat, "setup/lobby.html", request.path, **more)
