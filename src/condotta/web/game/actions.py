"""What a game's views share: its page, its side pages, and actions posted from them."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from condotta.club.announcements.seats import role_name
from condotta.club.errors import Declined
from condotta.club.seats import devices
from condotta.kernel.errors import IllegalAnswer, Refusal, StaleQuestion
from condotta.kernel.values import SPECTATOR
from condotta.web.access.addresses import is_unreachable, link_to, page_of
from condotta.web.access.clients import browser_of
from condotta.web.access.cookies import cookie_name
from condotta.web.access.guards import for_visitors
from condotta.web.access.shared_device import shared_games
from condotta.web.access.visitors import Visitor, identify
from condotta.web.desk.overview import Desk
from condotta.web.game.screen import Screen
from condotta.web.plugins import screen_for
from condotta.web.server.error_replies import is_from_script

LONGEST_KEY: Final = 200


def game_page(
    request: HttpRequest, visitor: Visitor, refusal: Refusal | None = None, status: int = 200
) -> HttpResponse:
    screen = screen_for(visitor)
    context: dict[str, Any] = {"screen": screen, "base": visitor.url, "refusal": refusal}
    shared = bool(shared_games(request.COOKIES))
    context["new_devices"] = has_new_devices(request, visitor)
    context["other_roles"] = [
        (role_name(screen.setup.seat_names, role.name), page_of(role))
        for role in screen.roles
        if role != visitor.role and cookie_name(role.game_id, role.name) in request.COOKIES
        if not shared
    ]
    context["desk"] = Desk(screen) if screen.is_organiser else None
    if screen.is_organiser:
        shown = [role for role in screen.roles if not (role.claimed or role.bot)]
        if shared:  # Any player can open this page there.
            shown = [role for role in shown if role.name == SPECTATOR]
        context["links"] = {role.name: link_to(request, role) for role in shown}
        context["inviting"] = any(role.seat for role in shown)
        context["unreachable"] = is_unreachable(request)
    return render(request, screen.template, context, status=status)


def has_new_devices(request: HttpRequest, visitor: Visitor) -> bool:
    return visitor.has_devices and devices.has_news(visitor.role, browser_of(request))


def side_page(
    request: HttpRequest, screen: Screen, template: str, status: int = 0, /, **context: Any
) -> HttpResponse:
    """With no status given, it is 422 if the context has a `refusal`."""
    context = {"refusal": None, **context, "screen": screen, "base": screen.visitor.url}
    return render(request, template, context, status=status or (422 if context["refusal"] else 200))


def refusal_of(error: IllegalAnswer | Declined) -> Refusal:
    return error.refusal if isinstance(error, IllegalAnswer) else Refusal("", error.reason)


def action(act: Callable[..., HttpResponse | None]) -> Callable[..., HttpResponse]:
    """Runs a POST's action, and replies with the game's page and any refusal."""

    @require_POST
    @for_visitors
    @wraps(act)
    def view(request: HttpRequest, visitor: Visitor, **rest: Any) -> HttpResponse:
        if visitor.holder.name == SPECTATOR:
            raise PermissionDenied
        refusal, status = None, 200
        try:
            if response := act(request, visitor, **rest):
                return response
        except (IllegalAnswer, Declined) as error:
            refusal, status = refusal_of(error), 409 if isinstance(error, StaleQuestion) else 422
        if refusal is None and not is_from_script(request):
            return redirect(visitor.url)
        if (now := identify(request.COOKIES, visitor.game.id, visitor.role.name)) is None:
            raise PermissionDenied
        return game_page(request, now, refusal, status)

    return view


def key_of(request: HttpRequest) -> str:
    return request.POST.get("key", "")[:LONGEST_KEY]
