"""A game's page, and what a player does from it."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST

from condotta.club.play import answering, messages, undo
from condotta.kernel.errors import IllegalAnswer
from condotta.web.access.addresses import link_to
from condotta.web.access.cookies import remember
from condotta.web.access.guards import for_visitors
from condotta.web.access.shared_device import not_on_a_shared_device
from condotta.web.access.visitors import Visitor
from condotta.web.game.actions import action, game_page, key_of, side_page
from condotta.web.game.question_cards import answer_from
from condotta.web.plugins import screen_for


@require_GET
@for_visitors
def show(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    return remember(request, game_page(request, visitor), visitor.holder)


@require_GET
@for_visitors
def revision(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """What the stream would say, for a page whose stream is held back."""
    return JsonResponse(visitor.revision, safe=False)


@action
def answer(request: HttpRequest, visitor: Visitor) -> None:
    posted = request.POST
    answering.answer(
        visitor.actor,
        posted.get("question", ""),
        lambda question: answer_from(question, posted),
        key_of(request),
        repeat_of=posted.get("repeats", ""),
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
    is_form = question.step.kind != "choice"  # A choice shows its advice beside each option.
    try:
        value = answer_from(question, request.POST)
        context["is_final"] = screen.would_be_final(question, value)
        context["advice"] = question.advice(value) if is_form else []
    except IllegalAnswer as error:
        context["hint"] = error.refusal.reason if is_form else ""
    return render(request, context.pop("template", "questions/preview.html"), context)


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
    return side_page(request, screen_for(visitor), "game/log.html")


@require_GET
@for_visitors
def extra_page(request: HttpRequest, visitor: Visitor, kind: str, key: str) -> HttpResponse:
    screen = screen_for(visitor)
    if (context := screen.extra_page(kind, key)) is None:
        raise Http404
    return side_page(request, screen, f"{visitor.game.ruleset}/{kind}_page.html", **context)


@require_GET
@for_visitors
def own_link(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """For a second device. An organiser who sits in is shown his own link, not the seat's."""
    not_on_a_shared_device(request)
    link = link_to(request, visitor.holder)
    return side_page(request, screen_for(visitor), "devices/link.html", link=link)
