"""The organiser's actions on seats: bots, defaults, substitutes, links and sitting in."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from condotta.club.errors import Declined
from condotta.club.models import Role
from condotta.club.play import answering, games
from condotta.club.seats import assignments, substitutes
from condotta.kernel.errors import STALE, StaleQuestion
from condotta.kernel.values import ORGANISER
from condotta.web.access.addresses import page_of
from condotta.web.access.cookies import remember, roles_held
from condotta.web.access.guards import only_the_organiser
from condotta.web.access.visitors import Visitor
from condotta.web.game.actions import action, key_of


def _role(visitor: Visitor, name: str) -> Role:
    only_the_organiser(visitor)
    return get_object_or_404(Role, game=visitor.game, name=name)


def _generation(request: HttpRequest, role: Role) -> int:
    """That of the link which was in use when the form was drawn."""
    given = request.POST.get("generation", str(role.generation))
    if not re.fullmatch(r"[1-9][0-9]{0,8}", given):
        raise StaleQuestion(STALE)
    return int(given)


@action
def seat_bot(request: HttpRequest, visitor: Visitor, name: str) -> None:
    assignments.seat_bot(_role(visitor, name), request.POST.get("bot", ""))


@action
def give_default(request: HttpRequest, visitor: Visitor, name: str) -> None:
    if (seat := _role(visitor, name).seat) is None:
        raise Declined(assignments.NOT_A_SEAT)
    answering.give_default(visitor.holder, seat, request.POST.get("stamp", ""), key_of(request))


@action
def hand_over(request: HttpRequest, visitor: Visitor, name: str) -> None:
    role = _role(visitor, name)
    substitutes.hand_over(role, request.POST.get("player", ""), _generation(request, role))


@action
def reissue(request: HttpRequest, visitor: Visitor, name: str) -> HttpResponse | None:
    role = _role(visitor, name)
    assignments.reissue(role, _generation(request, role))
    if role != visitor.holder:
        return None
    role.refresh_from_db()
    return remember(request, redirect(page_of(role)), role)


@action
def sit_in(request: HttpRequest, visitor: Visitor, name: str) -> HttpResponse:
    """An organiser who plays that seat himself has nothing to open."""
    role = _role(visitor, name)
    if role not in roles_held(request):
        assignments.sit_in(role, opened=True)
    return redirect(page_of(role))


@action
def leave(request: HttpRequest, visitor: Visitor, name: str) -> HttpResponse:
    assignments.sit_in(_role(visitor, name), opened=False)
    return redirect(page_of(visitor.holder))


@action
def close(request: HttpRequest, visitor: Visitor) -> None:
    games.close_game(_role(visitor, ORGANISER).game)
