"""Decorators that let into a view only those who may use it."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from condotta.club.drafts import TOO_LATE, AlreadyStarted
from condotta.club.language import in_words
from condotta.club.models import Role
from condotta.club.seats import devices
from condotta.kernel.values import ORGANISER
from condotta.web.access.addresses import cover_of, lobby_of, page_of
from condotta.web.access.clients import browser_of
from condotta.web.access.cookies import is_host
from condotta.web.access.shared_device import is_navigation, shared_games
from condotta.web.access.visitors import Visitor, identify


def admit(request: HttpRequest, game_id: str, role: str) -> Visitor | None:
    """Every way in by cookie goes through here, so that no new browser goes unseen."""
    visitor = identify(request.COOKIES, game_id, role)
    if visitor and visitor.holder.seat:
        devices.sign_in(visitor.holder, browser_of(request))
    return visitor


def for_visitors(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, game_id: str, role: str, **rest: Any) -> HttpResponse:
        if (visitor := admit(request, game_id, role)) is None:
            has_cover = role != ORGANISER and game_id in shared_games(request.COOKIES)
            if has_cover and is_navigation(request):
                return redirect(cover_of(game_id))
            raise PermissionDenied
        if not visitor.game.started:
            return redirect(lobby_of(visitor.role))
        return view(request, visitor, **rest)

    return guarded


def before_the_start(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view is given the request and the role. Once the game is on, its page is shown."""

    @wraps(view)
    def guarded(request: HttpRequest, game_id: str, role: str, **rest: Any) -> HttpResponse:
        if (visitor := admit(request, game_id, role)) is None or visitor.sitting_in:
            raise PermissionDenied
        if not (held := visitor.role).game.started:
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
