"""A game's page, and what a player does from it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from condotta.club import answering, messages, undo
from condotta.club.announcements.seats import role_name
from condotta.club.errors import Declined
from condotta.club.models import SPECTATOR
from condotta.kernel.errors import IllegalAnswer, Refusal, StaleQuestion
from condotta.web.access.addresses import is_unreachable, link_to, page_of
from condotta.web.access.cookies import cookie_name, remember
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor, identify
from condotta.web.cards import answer_from
from condotta.web.desk.duties import Desk
from condotta.web.screens import Screen, screen_for

LONGEST_KEY: Final = 200


def _page(
    request: HttpRequest, visitor: Visitor, refusal: Refusal | None = None, status: int = 200
) -> HttpResponse:
    screen = screen_for(visitor)
    context: dict[str, Any] = {"screen": screen, "base": visitor.url, "refusal": refusal}
    context["other_roles"] = [
        (role_name(screen.setup.seat_names, role.name), page_of(role))
        for role in screen.roles
        if role != visitor.role and cookie_name(role.game_id, role.name) in request.COOKIES
        if not visitor.is_guest
    ]
    if screen.is_organiser:
        context["desk"] = Desk(screen)
        shown = [role for role in screen.roles if not (role.claimed or role.bot)]
        context["links"] = {role.name: link_to(request, role) for role in shown}
        context["unreachable"] = is_unreachable(request)
    return render(request, screen.template, context, status=status)


def side_page(request: HttpRequest, screen: Screen, leaf: str, /, **context: Any) -> HttpResponse:
    context |= {"screen": screen, "base": screen.visitor.url}
    status = 422 if context.get("refusal") else 200
    return render(request, leaf, context, status=status)


def action(act: Callable[..., HttpResponse | None]) -> Callable[..., HttpResponse]:
    """Does a thing, and replies with the page as it now stands: with the reason, if refused."""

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
        except IllegalAnswer as error:
            refusal, status = error.refusal, 409 if isinstance(error, StaleQuestion) else 422
        except Declined as error:
            refusal, status = Refusal("", error.reason), 422
        if refusal is None and "HX-Request" not in request.headers:
            return redirect(visitor.url)
        if (now := identify(request.COOKIES, visitor.game.id, visitor.role.name)) is None:
            raise PermissionDenied
        return _page(request, now, refusal, status)

    return view


def key_of(request: HttpRequest) -> str:
    return request.POST.get("key", "")[:LONGEST_KEY]


@require_GET
@for_visitors
def show(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    return remember(request, _page(request, visitor), visitor.holder)


@action
def answer(request: HttpRequest, visitor: Visitor) -> None:
    posted = request.POST
    answering.answer(
        visitor.actor,
        posted.get("question", ""),
        lambda question: answer_from(question, posted),
        key_of(request),
    )


@require_POST
@for_visitors
def preview(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """What a half-filled form would lead to, or why it would be refused. Changes nothing."""
    screen = screen_for(visitor)
    question = next((q for q in screen.questions if q.id == request.POST.get("question")), None)
    if question is None:
        return HttpResponse(status=204)
    context = screen.preview(question, request.POST)
    try:
        context["advice"] = question.advice(answer_from(question, request.POST))
    except IllegalAnswer as error:
        context["hint"] = error.refusal.reason
    return render(request, context.pop("template", "condotta/preview.html"), context)


@action
def take_back(request: HttpRequest, visitor: Visitor) -> None:
    undo.undo(visitor.actor, request.POST.get("answered", ""), key_of(request))


@action
def send_message(request: HttpRequest, visitor: Visitor) -> None:
    posted = request.POST
    messages.send(visitor.holder, posted.get("to", ""), posted.get("text", ""), key_of(request))


@action
def mark_read(request: HttpRequest, visitor: Visitor) -> None:
    messages.mark_read(visitor.holder, request.POST.get("sender", ""))


@require_GET
@for_visitors
def whole_log(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    return side_page(request, screen_for(visitor), "condotta/log.html")


@require_GET
@for_visitors
def leaf(request: HttpRequest, visitor: Visitor, kind: str, key: str) -> HttpResponse:
    screen = screen_for(visitor)
    if (context := screen.leaf(kind, key)) is None:
        raise Http404
    return side_page(request, screen, f"{visitor.game.ruleset}/{kind}_page.html", **context)


@require_GET
@for_visitors
def own_link(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """For a second device. An organiser who sits in is shown his own link, not the seat's."""
    link = link_to(request, visitor.holder)
    return side_page(request, screen_for(visitor), "condotta/link.html", link=link)
