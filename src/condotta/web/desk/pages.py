"""A seat's briefing and standing orders, and the organiser's opening of the secrets."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_GET, require_http_methods

from condotta.club.errors import Declined
from condotta.club.seats import assignments
from condotta.club.seats import standing_orders as orders
from condotta.kernel.values import Seat
from condotta.kernel.words import say
from condotta.web.access.addresses import page_of
from condotta.web.access.guards import for_visitors, only_the_organiser
from condotta.web.access.visitors import Visitor
from condotta.web.desk.briefing import BriefingPage
from condotta.web.game.actions import action, side_page
from condotta.web.plugins import screen_for


def _page(request: HttpRequest, visitor: Visitor, template: str, **context: Any) -> HttpResponse:
    return side_page(request, screen_for(visitor), template, **context)


def _seat_of(visitor: Visitor) -> Seat:
    if (seat := visitor.role.seat) is None:
        raise PermissionDenied
    return seat


@require_GET
@for_visitors
def briefing(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    seat, screen = _seat_of(visitor), screen_for(visitor)
    return side_page(request, screen, "desk/briefing.html", briefing=BriefingPage(screen, seat))


@require_http_methods(["GET", "POST"])
@for_visitors
def standing_orders(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    seat, play, refusal = _seat_of(visitor), visitor.game.open(), None
    if request.method == "POST":
        ticked: list[object] = [*request.POST.getlist("order")]
        try:
            by_organiser = visitor.actor != visitor.role
            orders.set_orders(
                visitor.role, request.POST.getlist("order"), by_organiser=by_organiser
            )
            return redirect(f"{visitor.url}orders?saved")
        except Declined as error:
            refusal = error.reason
    else:
        ticked = [order.value for order in orders.in_force(visitor.game, play, seat)]
    shown = {"offered": orders.offered(play, seat), "ticked": ticked}
    return _page(
        request, visitor, "desk/orders.html", refusal=refusal, saved="saved" in request.GET, **shown
    )


@require_http_methods(["GET", "POST"])
@for_visitors
def open_secrets(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    only_the_organiser(visitor)
    if request.method == "GET":
        return _page(request, visitor, "desk/secrets.html")
    try:
        if "understood" not in request.POST:
            raise Declined(say("Tick the box to confirm."))
        assignments.sit_in_for_all(visitor.game, opened=True)
    except Declined as error:
        return _page(request, visitor, "desk/secrets.html", refusal=error.reason)
    return redirect(f"{page_of(visitor.holder)}#seats")


@action
def close_secrets(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    only_the_organiser(visitor)
    assignments.sit_in_for_all(visitor.game, opened=False)
    return redirect(page_of(visitor.holder))
