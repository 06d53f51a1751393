"""Pass-the-device play, and the cover that is shown between two seats."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET

from condotta.club.play import waits
from condotta.club.seats import shared_device
from condotta.kernel.values import ORGANISER, SPECTATOR
from condotta.web.access.addresses import cover_of, page_of
from condotta.web.access.clients import browser_of
from condotta.web.access.cookies import device_cookie, set_device_seat
from condotta.web.access.guards import for_visitors, only_the_organiser
from condotta.web.access.shared_device import shared_games
from condotta.web.access.visitors import Visitor
from condotta.web.game.actions import action
from condotta.web.plugins import screen_for


def _covered(request: HttpRequest, response: HttpResponse, visitor: Visitor) -> HttpResponse:
    return set_device_seat(request, response, visitor.game.id, ORGANISER)


@action
def start(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    only_the_organiser(visitor)
    shared_device.start(visitor.game, request.POST.get("pin", ""))
    return _covered(request, redirect(cover_of(visitor.game.id)), visitor)


@require_GET
@for_visitors
def cover(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """Seen through a spectator's eyes, so that it can show nothing but what is public."""
    only_the_organiser(visitor)
    game, base = visitor.game, page_of(visitor.holder)
    screen = screen_for(Visitor(game.roles.get(name=SPECTATOR), visitor.holder))
    if not screen.device_is_passed:
        return redirect(base)
    people = {seat: side for seat, side in screen.sides.items() if not side.role.bot}
    awaited = [
        d for d in waits.pending_answers(game, game.open()) if d.seat in (*people, ORGANISER)
    ]
    pending = next(iter(awaited), None)
    context = {
        "screen": screen,
        "base": base,
        "revision": visitor.holder.revision,
        "pending": pending,
        "next": people.pop(pending.seat, None) if pending else None,
        "others": people.values(),
    }
    return _covered(request, render(request, "desk/cover.html", context), visitor)


@require_GET
def covered(request: HttpRequest) -> HttpResponse:
    """Where the browser's other tabs are sent."""
    return render(request, "desk/covered.html")


@action
def take(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    only_the_organiser(visitor)
    seat = request.POST.get("seat", "")
    shared_device.hand_to(visitor.game, seat, browser_of(request).identity)
    response = redirect(page_of(visitor.game.roles.get(name=seat)))
    return set_device_seat(request, response, visitor.game.id, seat)


@action
def stop(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    only_the_organiser(visitor)
    if shared_games(request.COOKIES):
        shared_device.check_pin(visitor.game, request.POST.get("pin", ""))
    shared_device.stop(visitor.game)
    response = redirect(visitor.url)
    response.delete_cookie(device_cookie(visitor.game.id))
    return response
