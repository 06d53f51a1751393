"""One cookie for each role, so that one browser can hold several."""

from collections.abc import Mapping
from typing import Final

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from condotta.club import links
from condotta.club.models import Game, Role
from condotta.kernel.values import ORGANISER
from condotta.web.access.addresses import lobby_of, page_of

HOST_COOKIE: Final = "condotta.host"
KEPT_FOR: Final = 400 * 24 * 60 * 60
"""The longest that browsers allow. Each visit renews it, so a campaign may outlast it."""


def cookie_name(game_id: str, role: str) -> str:
    return f"condotta.{game_id}.{role}"


def device_cookie(game_id: str) -> str:
    """Marks the browser that is passed round, and names the seat that has it."""
    return f"condotta-device.{game_id}"


def role_held(cookies: Mapping[str, str], game_id: str, name: str) -> Role | None:
    role = links.role_for(cookies.get(cookie_name(game_id, name), ""))
    return role if role is not None and (role.game_id, role.name) == (game_id, name) else None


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


def make_organiser(request: HttpRequest, game: Game) -> HttpResponse:
    """Of a game that this browser has just created."""
    organiser = game.roles.get(name=ORGANISER)
    url = f"{page_of(organiser)}#seats" if game.started else lobby_of(organiser)
    return remember(request, redirect(url), organiser)


def _with_cookie(request: HttpRequest, response: HttpResponse, name: str, to: str) -> HttpResponse:
    response.set_cookie(
        name, to, KEPT_FOR, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response
