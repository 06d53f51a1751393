"""One cookie for each role, so that one browser can hold several."""

from collections.abc import Mapping
from typing import Final

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from condotta.club.models import Game, Role
from condotta.club.models.devices import Device
from condotta.club.seats import devices, links
from condotta.kernel.values import ORGANISER
from condotta.web.access.addresses import lobby_of, page_of
from condotta.web.access.clients import BROWSER_COOKIE, BROWSER_ID
from condotta.web.middleware.headers import Handler

HOST_COOKIE: Final = "condotta.host"
DEVICE_COOKIES: Final = "condotta-device."
COOKIE_SECONDS: Final = 400 * 24 * 60 * 60
"""The longest that browsers allow. Each visit renews it, so a campaign may outlast it."""
DEMO_COOKIE_SECONDS: Final = 2 * 24 * 60 * 60
"""An idle demo is gone by then, and a regular visitor's cookies would pile up."""


def cookie_name(game_id: str, role: str) -> str:
    return f"condotta.{game_id}.{role}"


def device_cookie(game_id: str) -> str:
    """Marks the browser that is passed round, and names the seat that has it."""
    return f"{DEVICE_COOKIES}{game_id}"


def role_held(cookies: Mapping[str, str], game_id: str, name: str) -> Role | None:
    token = cookies.get(cookie_name(game_id, name), "")
    if not token.startswith(f"{game_id}.{name}."):
        return None
    return links.role_for(token) or _still_signed_in(cookies, token)


def _still_signed_in(cookies: Mapping[str, str], old_token: str) -> Role | None:
    """A browser that signed out the others stays in, even if its new link never arrived."""
    browser = devices.Client(Device.Kind.BROWSER, cookies.get(BROWSER_COOKIE, ""))
    role = links.role_named_in(old_token)
    return links.with_game(role) if role and devices.find(role, browser) else None


def roles_held(request: HttpRequest) -> list[Role]:
    names = (name.split(".") for name in request.COOKIES if name.startswith("condotta."))
    held = (role_held(request.COOKIES, *parts[1:]) for parts in names if len(parts) == 3)
    return [role for role in held if role]


def is_host(request: HttpRequest) -> bool:
    return links.is_host(request.COOKIES.get(HOST_COOKIE, ""))


def remember(request: HttpRequest, response: HttpResponse, role: Role | None) -> HttpResponse:
    """Give this browser a role's link; with no role, the host's."""
    name = HOST_COOKIE if role is None else cookie_name(role.game_id, role.name)
    token = links.host_token() if role is None else links.token(role)
    seconds = DEMO_COOKIE_SECONDS if role and role.game.demo else COOKIE_SECONDS
    return _with_cookie(request, remember_browser(request, response), name, token, seconds)


def remember_browser(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if BROWSER_ID.fullmatch(browser := request.COOKIES.get(BROWSER_COOKIE, "")):
        _with_cookie(request, response, BROWSER_COOKIE, browser)
    return response


def identify_new_browsers(get_response: Handler) -> Handler:
    """Whatever the reply is, even a refusal: or the browser would be logged as new again."""

    def middleware(request: HttpRequest) -> HttpResponse:
        brought, response = request.COOKIES.get(BROWSER_COOKIE), get_response(request)
        is_new = request.COOKIES.get(BROWSER_COOKIE) != brought
        return remember_browser(request, response) if is_new else response

    return middleware


def set_device_seat(
    request: HttpRequest, response: HttpResponse, game_id: str, to: str
) -> HttpResponse:
    return _with_cookie(request, response, device_cookie(game_id), to)


def make_organiser(request: HttpRequest, game: Game) -> HttpResponse:
    """Of a game that this browser has just created."""
    organiser = game.roles.get(name=ORGANISER)
    url = f"{page_of(organiser)}#seats" if game.started else lobby_of(organiser)
    return remember(request, redirect(url), organiser)


def _with_cookie(
    request: HttpRequest, response: HttpResponse, name: str, to: str, seconds: int = COOKIE_SECONDS
) -> HttpResponse:
    response.set_cookie(
        name, to, seconds, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response
