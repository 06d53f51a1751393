"""A browser that is passed round opens only that game, whatever other links it holds."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any, Final

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from condotta.club.seats import assignments, shared_device
from condotta.kernel.values import ORGANISER
from condotta.web.access.addresses import cover_of
from condotta.web.access.cookies import DEVICE_COOKIES, device_cookie

ALLOWED_ROUTES: Final = frozenset({"language", "covered"})
"""Routes that work on a shared device, and leave its seat open."""


def shared_games(cookies: Mapping[str, str]) -> list[str]:
    """The games for which this browser is being passed round."""
    ids = (name.removeprefix(DEVICE_COOKIES) for name in cookies if name.startswith(DEVICE_COOKIES))
    return [each for each in ids if each.isalnum() and assignments.has_shared_device(each)]


def is_navigation(request: HttpRequest) -> bool:
    """Whether the browser is going to a page, and not just fetching for the one that it shows."""
    return "text/html" in request.headers.get("Accept", "")


def not_on_a_shared_device(request: HttpRequest) -> None:
    if shared_games(request.COOKIES):
        raise PermissionDenied


def template_context(request: HttpRequest) -> dict[str, Callable[[], bool]]:
    """A function, so that an error page needs no database."""
    return {"on_shared_device": lambda: bool(shared_games(request.COOKIES))}


class SharedDeviceLock(MiddlewareMixin):
    """Refuses every route that it does not know, so that a new one is safe."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Stopped from another browser, it must not be locked when that one is next passed round.
        if response.status_code == HTTPStatus.OK:
            passed = {*map(device_cookie, shared_games(request.COOKIES))}
            for name in {*request.COOKIES} - passed - {*response.cookies}:
                if name.startswith(DEVICE_COOKIES):
                    response.delete_cookie(name)
        return response

    def process_view(
        self, request: HttpRequest, view: object, args: object, route: Mapping[str, Any]
    ) -> HttpResponse | None:
        name = request.resolver_match and request.resolver_match.url_name
        # The API reads no cookie.
        if name in ALLOWED_ROUTES or request.path.startswith("/api/"):
            return None
        if not (games := shared_games(request.COOKIES)):
            return None
        if is_navigation(request):
            # Once the screen has shown anything else, neither Back nor Forward reopens the seat.
            for game_id in games:
                seat = request.COOKIES[device_cookie(game_id)]
                if seat == ORGANISER or not request.path.startswith(f"/games/{game_id}/{seat}/"):
                    shared_device.cover(game_id)
        if request.path.startswith("/games/") and route.get("game_id") in games:
            return None
        if is_navigation(request):
            return redirect(cover_of(games[0]))
        raise PermissionDenied
