"""Where each role's pages are, and the links that lead to them."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from condotta.club.models import Role
from condotta.club.seats import links
from condotta.kernel.values import ORGANISER


def page_of(role: Role) -> str:
    """Before the game starts, this leads on to the role's part in setting it up."""
    return reverse("game", args=(role.game_id, role.name))


def lobby_of(role: Role) -> str:
    if role.name == ORGANISER:
        return reverse("setup", args=(role.game_id,))
    return reverse("lobby", args=(role.game_id, role.name))


def cover_of(game_id: str) -> str:
    return f"{reverse('game', args=(game_id, ORGANISER))}device"


def link_to(request: HttpRequest, role: Role) -> str:
    """At an address that a phone can reach, even if this browser came in by loopback."""
    path = reverse("join", args=(links.token(role),))
    if is_loopback(request) and settings.LAN_ADDRESSES:
        return f"http://{settings.LAN_ADDRESSES[0]}:{request.get_port()}{path}"
    return request.build_absolute_uri(path)


def is_loopback(request: HttpRequest) -> bool:
    return request.get_host().startswith(("localhost", "127.0.0.1", "[::1]"))


def is_unreachable(request: HttpRequest) -> bool:
    return is_loopback(request) and not settings.LAN_ADDRESSES
