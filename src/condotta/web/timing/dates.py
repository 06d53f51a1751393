"""The page of deadlines and battle dates, and what is done from it, the task and the desk."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_GET, require_POST

from condotta.club.deadlines import organising
from condotta.club.errors import Declined
from condotta.club.models import Game
from condotta.club.play import battle_dates
from condotta.kernel.values import ORGANISER, SPECTATOR
from condotta.web.access.guards import for_visitors, only_the_organiser
from condotta.web.access.visitors import Visitor
from condotta.web.game.actions import action, side_page
from condotta.web.game.screen import Screen
from condotta.web.timing.forms import DeadlineRuleForm, days_from, moment_from


def _page(request: HttpRequest, visitor: Visitor, status: int = 200, **more: Any) -> HttpResponse:
    form = DeadlineRuleForm(visitor.game) if visitor.role.name == ORGANISER else None
    context = {"form": form, "typed": None, **more}
    return side_page(request, Screen(visitor), "timing/dates.html", status, **context)


def _organisers_game(visitor: Visitor) -> Game:
    only_the_organiser(visitor)
    return visitor.game


def _from_the_page(act: Callable[..., HttpResponse | None]) -> Callable[..., HttpResponse]:
    """Leads back to this page, which keeps what was typed if it is refused."""

    @require_POST
    @for_visitors
    @wraps(act)
    def view(request: HttpRequest, visitor: Visitor) -> HttpResponse:
        try:
            return act(request, visitor) or redirect(f"{visitor.url}dates")
        except Declined as error:
            typed = {name: request.POST.get(name, "") for name in ("about", "day", "hour")}
            return _page(request, visitor, 422, refusal=error.reason, typed=typed)

    return view


@require_GET
@for_visitors
def show(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    return _page(request, visitor)


@_from_the_page
def set_rule(request: HttpRequest, visitor: Visitor) -> HttpResponse | None:
    form = DeadlineRuleForm(game := _organisers_game(visitor), request.POST)
    if not form.is_valid():
        return _page(request, visitor, 422, form=form)
    given = form.cleaned_data
    rule = organising.DeadlineRule(*(given[name] for name in organising.DeadlineRule._fields))
    organising.set_rule(game, rule, automatic=given["automatic"], time_zone=given["time_zone"])
    return None


@_from_the_page
def move(request: HttpRequest, visitor: Visitor) -> None:
    game = _organisers_game(visitor)
    organising.move(game, request.POST.get("about", ""), moment_from(game, request.POST))


@_from_the_page
def pause(request: HttpRequest, visitor: Visitor) -> None:
    organising.pause(_organisers_game(visitor))


@_from_the_page
def resume(request: HttpRequest, visitor: Visitor) -> None:
    organising.resume(_organisers_game(visitor))


@_from_the_page
def agree(request: HttpRequest, visitor: Visitor) -> None:
    if visitor.holder.name == SPECTATOR:
        raise PermissionDenied
    date = None if "withdraw" in request.POST else moment_from(visitor.game, request.POST)
    battle_dates.set_date(visitor.actor, request.POST.get("about", ""), date)


@action
def extend(request: HttpRequest, visitor: Visitor) -> None:
    organising.extend(
        _organisers_game(visitor), request.POST.get("about", ""), days_from(request.POST)
    )


@action
def apply_defaults(request: HttpRequest, visitor: Visitor) -> None:
    organising.apply_defaults(_organisers_game(visitor), request.POST.get("about", ""))


@action
def leave(request: HttpRequest, visitor: Visitor) -> None:
    organising.leave_overdue(_organisers_game(visitor), request.POST.get("about", ""))


@action
def nudge(request: HttpRequest, visitor: Visitor, name: str) -> None:
    organising.nudge(_organisers_game(visitor), name)
