"""A link is exchanged for a cookie, one for each role, so that one browser can hold several."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import wraps
from typing import Any, Final, NamedTuple

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from condotta.club import links, passing, seats
from condotta.club.drafts import TOO_LATE, AlreadyStarted
from condotta.club.models import Game, Role
from condotta.kernel.values import ORGANISER
from condotta.web.language import in_words

HOST_COOKIE: Final = "condotta.host"
KEPT_FOR: Final = 400 * 24 * 60 * 60
"""The longest that browsers allow. Each visit renews it, so a campaign may outlast it."""


class Visitor(NamedTuple):
    """Whose eyes a page is seen through, and who is looking: the organiser may be sitting in."""

    role: Role
    holder: Role

    @property
    def game(self) -> Game:
        return self.role.game

    @property
    def sitting_in(self) -> bool:
        return self.role != self.holder

    @property
    def url(self) -> str:
        return page_of(self.role)

    @property
    def is_guest(self) -> bool:
        return False

    @property
    def actor(self) -> Role:
        """In whose name answers are given."""
        return self.role if self.is_guest else self.holder


class Guest(Visitor):
    """A player to whom the organiser's device has been passed. His answers are his own."""

    @property
    def is_guest(self) -> bool:
        return True


def page_of(role: Role) -> str:
    """Before the game starts, this leads on to the role's part in setting it up."""
    return reverse("game", args=(role.game_id, role.name))


def cookie_name(game_id: str, role: str) -> str:
    return f"condotta.{game_id}.{role}"


def device_cookie(game_id: str) -> str:
    """Marks the browser that is passed round, and names the seat that has it."""
    return f"condotta-device.{game_id}"


def _held(cookies: Mapping[str, str], game_id: str, name: str) -> Role | None:
    role = links.role_for(cookies.get(cookie_name(game_id, name), ""))
    return role if role is not None and (role.game_id, role.name) == (game_id, name) else None


def identify(cookies: Mapping[str, str], game_id: str, name: str) -> Visitor | None:
    """The shared device shows one seat at a time, whatever other links it holds."""
    own = _held(cookies, game_id, name)
    if own and (own.seat is None or device_cookie(game_id) not in cookies):
        return Visitor(own, own)
    organiser = _held(cookies, game_id, ORGANISER)
    passed = organiser is not None and seats.device_is_passed(game_id)
    if own and not passed:
        return Visitor(own, own)
    roles = Role.objects.select_related("game__head").filter(game_id=game_id, opened=True)
    if organiser is None or (role := roles.filter(name=name).first()) is None:
        return None
    if not passed:
        return Visitor(role, organiser)
    return Guest(role, organiser) if cookies.get(device_cookie(game_id)) == name else None


def roles_held(request: HttpRequest) -> list[Role]:
    tokens = (value for name, value in request.COOKIES.items() if name.startswith("condotta."))
    return [role for token in tokens if (role := links.role_for(token))]


def is_host(request: HttpRequest) -> bool:
    return links.is_host(request.COOKIES.get(HOST_COOKIE, ""))


def remember(request: HttpRequest, response: HttpResponse, role: Role | None) -> HttpResponse:
    """Give this browser a role's link; with no role, the host's."""
    name = HOST_COOKIE if role is None else cookie_name(role.game_id, role.name)
    token = links.host_token() if role is None else links.token(role)
    return _with_cookie(request, response, name, token)


def hand_device(
    request: HttpRequest, response: HttpResponse, game_id: str, to: str
) -> HttpResponse:
    return _with_cookie(request, response, device_cookie(game_id), to)


def cover_of(game_id: str) -> str:
    return f"{reverse('game', args=(game_id, ORGANISER))}device"


def _with_cookie(request: HttpRequest, response: HttpResponse, name: str, to: str) -> HttpResponse:
    response.set_cookie(
        name, to, KEPT_FOR, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response


def make_organiser(request: HttpRequest, game: Game) -> HttpResponse:
    """Of a game that this browser has just created."""
    organiser = game.roles.get(name=ORGANISER)
    url = f"{page_of(organiser)}#seats" if game.started else _lobby_of(organiser)
    return remember(request, redirect(url), organiser)


def is_unreachable(request: HttpRequest) -> bool:
    return is_loopback(request) and not settings.LAN_ADDRESSES


def link_to(request: HttpRequest, role: Role) -> str:
    """At an address that a phone can reach, even if this browser came in by loopback."""
    path = reverse("join", args=(links.token(role),))
    if is_loopback(request) and settings.LAN_ADDRESSES:
        return f"http://{settings.LAN_ADDRESSES[0]}:{request.get_port()}{path}"
    return request.build_absolute_uri(path)


def is_loopback(request: HttpRequest) -> bool:
    return request.get_host().startswith(("localhost", "127.0.0.1", "[::1]"))


def for_visitors(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, game_id: str, role: str, **rest: Any) -> HttpResponse:
        visitor = identify(request.COOKIES, game_id, role)
        if not (visitor and visitor.is_guest) and _is_shared_device_turning(request, game_id):
            # Once the screen has shown anything else, neither Back nor Forward reopens the seat.
            passing.cover(game_id)
            if visitor is None:
                return redirect(cover_of(game_id))
        if visitor is None:
            raise PermissionDenied
        if not visitor.game.started:
            return redirect(_lobby_of(visitor.role))
        seats.claim(visitor.holder)
        return view(request, visitor, **rest)

    return guarded


def _is_shared_device_turning(request: HttpRequest, game_id: str) -> bool:
    """Whether it is going to a page, and not just fetching for the one that it shows."""
    return (
        device_cookie(game_id) in request.COOKIES
        and "text/html" in request.headers.get("Accept", "")
        and _held(request.COOKIES, game_id, ORGANISER) is not None
        and seats.device_is_passed(game_id)
    )


def _lobby_of(role: Role) -> str:
    if role.name == ORGANISER:
        return reverse("setup", args=(role.game_id,))
    return reverse("lobby", args=(role.game_id, role.name))


def before_the_start(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view is given the request and the role. Once the game is on, its page is shown."""

    @wraps(view)
    def guarded(request: HttpRequest, game_id: str, role: str, **rest: Any) -> HttpResponse:
        if (held := _held(request.COOKIES, game_id, role)) is None:
            raise PermissionDenied
        if not held.game.started:
            seats.claim(held)
            with suppress(AlreadyStarted):
                return view(request, held, **rest)
        if request.method == "GET":
            return redirect(page_of(held))
        context = {"title": held.game.title, "advice": in_words(TOO_LATE)}
        return render(request, "condotta/error.html", context, status=409)

    return guarded


def for_drafts(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The organiser's pages of a draft. The view is given the request and the game."""

    @before_the_start
    def of_game(request: HttpRequest, role: Role, **rest: Any) -> HttpResponse:
        return view(request, role.game, **rest)

    @wraps(view)
    def guarded(request: HttpRequest, game_id: str, **rest: Any) -> HttpResponse:
        return of_game(request, game_id, ORGANISER, **rest)

    return guarded


def only_the_organiser(visitor: Visitor) -> None:
    if visitor.actor.name != ORGANISER:
        raise PermissionDenied


def for_the_host(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **rest: Any) -> HttpResponse:
        if not is_host(request):
            raise PermissionDenied
        return view(request, **rest)

    return guarded
