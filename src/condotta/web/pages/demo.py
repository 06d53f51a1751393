"""The front page's games to try."""

import threading
from typing import Any, Final

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from condotta.club.demo.games import NoRoom, own_seat, start_demo
from condotta.club.demo.openings import demos
from condotta.club.models import Role
from condotta.club.seats.assignments import claim
from condotta.kernel.ruleset import Ruleset, installed
from condotta.web.access.addresses import page_of
from condotta.web.access.clients import browser_of
from condotta.web.access.cookies import cookie_name, remember
from condotta.web.server.error_replies import DEMO_FULL, TOO_MANY_DEMOS, error_response
from condotta.web.server.rate_limits import RateLimit, network_of

FROM_AN_ADDRESS: Final = 60
"""A whole club may try it from one. After these, it may start one a minute."""

_starts = RateLimit(FROM_AN_ADDRESS, 1 / 60)
_counting = threading.Lock()


def on_offer(request: HttpRequest) -> list[tuple[Ruleset[Any, Any], Role | None]]:
    """Each with the visitor's seat, if he has begun it."""
    names = demos() if settings.DEMO else ()
    return [(installed()[name], own_seat(name, browser_of(request).identity)) for name in names]


@require_POST
def join(request: HttpRequest, ruleset: str) -> HttpResponse:
    if not (settings.DEMO and ruleset in demos()):
        raise Http404
    visitor, instead_of = browser_of(request).identity, request.POST.get("instead_of", "")
    seat = old = own_seat(ruleset, visitor)
    if seat is None or seat.game_id == instead_of:
        with _counting:
            allowed = _starts.allow(network_of(request.META.get("REMOTE_ADDR", "")))
        if not allowed:
            return error_response(request, TOO_MANY_DEMOS)
        try:
            seat = start_demo(ruleset, visitor, instead_of)
        except NoRoom:
            return error_response(request, DEMO_FULL)
    claim(seat)
    response = remember(request, redirect(page_of(seat)), seat)
    if old and old != seat:
        response.delete_cookie(cookie_name(old.game_id, old.name))
    return response
