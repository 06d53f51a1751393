"""Where a link leads until the game starts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from condotta.club.models import Role
from condotta.club.seats import devices
from condotta.web.access.addresses import page_of
from condotta.web.access.clients import browser_of
from condotta.web.access.guards import before_the_start
from condotta.web.setup.armies import ArmiesStep
from condotta.web.setup.steps import wizard_of


@require_http_methods(["GET", "POST"])
@before_the_start
def wait(request: HttpRequest, role: Role) -> HttpResponse:
    armies = wizard_of(role.game.ruleset).step(ArmiesStep)
    if role.seat is None or armies is None:
        return render(request, "setup/spectator_lobby.html", {"game": role.game, "role": role})
    more = {"base": page_of(role), "new_devices": devices.has_news(role, browser_of(request))}
    return armies.enter(request, role.game, role.seat, "setup/lobby.html", request.path, **more)
