"""Decorators that let into a view only those who may use it."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from condotta.club import passing, seats
from condotta.club.drafts import TOO_LATE, AlreadyStarted
from condotta.club.models import Role
from condotta.kernel.values import ORGANISER
from condotta.web.access.addresses import cover_of, lobby_of, page_of
from condotta.web.access.cookies import (
    device_cookie,
    is_host,
    role_held,
)
from condotta.web.access.visitors import Visitor, identify
from condotta.web.language import in_words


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
            return redirect(lobby_of(visitor.role))
        seats.claim(visitor.holder)
        return view(request, visitor, **rest)

    return guarded


def _is_shared_device_turning(request: HttpRequest, game_id: str) -> bool:
    """Whether it is going to a page, and not just fetching for the one that it shows."""
    return (
        device_cookie(game_id) in request.COOKIES
        and "text/html" in request.headers.get("Accept", "")
        and role_held(request.COOKIES, game_id, ORGANISER) is not None
        and seats.device_is_passed(game_id)
    )


def before_the_start(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view is given the request and the role. Once the game is on, its page is shown."""

    @wraps(view)
    def guarded(request: HttpRequest, game_id: str, role: str, **rest: Any) -> HttpResponse:
        if (held := role_held(request.COOKIES, game_id, role)) is None:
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
