"""The three stages of any correction: fill it in, read what it would change, and confirm."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import wraps
from typing import Any, ClassVar

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from condotta.club.corrections.points import describe
from condotta.club.corrections.preview import CorrectionPreview
from condotta.club.errors import Declined
from condotta.kernel.edits import LONGEST_REASON
from condotta.kernel.errors import IllegalAnswer, Refusal, StaleQuestion
from condotta.kernel.values import ORGANISER, Json, Seat, encode
from condotta.kernel.words import Words, say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.game.actions import key_of, refusal_of, side_page
from condotta.web.game.screen import Screen
from condotta.web.plugins import screen_for

MOVED_ON = Refusal("", say("The game has moved on since that preview. Here is a new one."))


def for_the_organiser(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @for_visitors
    @wraps(view)
    def guarded(request: HttpRequest, visitor: Visitor, **rest: Any) -> HttpResponse:
        if visitor.role.name != ORGANISER:
            raise PermissionDenied
        return view(request, screen_for(visitor), **rest)

    return guarded


class Proposal(ABC):
    template: ClassVar[str]

    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    @abstractmethod
    def form(self, value: Json) -> dict[str, Any]:
        """What the template needs to show the value; or, for `None`, the current state."""

    @abstractmethod
    def read(self, posted: QueryDict) -> Json: ...

    @abstractmethod
    def preview(self, value: Json, reason: str) -> CorrectionPreview: ...

    def respond(self, request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
        value, reason, shown = None, request.POST.get("reason", "").strip(), None
        status = 409 if refusal else 200
        if request.method == "POST":
            try:
                value = self.read(request.POST)
                shown = self._shown(self.preview(value, reason))
            except (IllegalAnswer, Declined) as error:
                refusal, status = refusal_of(error), 422
        context = self.form(value) | {
            "value": encode(value).decode(),
            "reason": reason,
            "longest": LONGEST_REASON,
            "refusal": refusal,
            "preview": shown,
        }
        return side_page(request, self.screen, self.template, status, **context)

    def _shown(self, preview: CorrectionPreview) -> dict[str, Any]:
        screen = self.screen
        shown: dict[str, Any] = {
            "gone": screen.log_sections(preview.gone),
            "new": screen.log_sections(preview.new),
            "kept": len(preview.kept),
            "stops": preview.stops,
            "unfit": [self._answer(each.entry.seat, each.what) for each in preview.unfit],
            "waiting": [
                *(self._answer(each.entry.seat, each.what) for each in preview.waiting),
                *(self._answer(each.seat, say("On hold")) for each in preview.held),
            ],
            "after": None,
        }
        if (play := preview.after) is not None:
            after, now = type(screen)(screen.visitor, play), screen.game.open().scores()
            blocking = (each for each in play.questions() if each.blocking)
            shown["after"] = after
            shown["asked"] = [self._answer(each.seat, describe(play, each)) for each in blocking]
            shown["scores"] = [(side, now[side.seat], score) for _, side, score in after.standings]
        return shown

    def _answer(self, seat: Seat, what: Words) -> dict[str, Any]:
        return {"side": self.screen.sides.get(seat), "what": what}


def confirmed(
    request: HttpRequest, screen: Screen, commit: Callable[[int, str], None]
) -> HttpResponse | Refusal | None:
    """`commit` is given the revision that was previewed, and the key. A refusal comes again."""
    revision = request.POST.get("revision", "")
    if not (revision.isascii() and revision.isdigit() and len(revision) < 19):
        return None
    try:
        commit(int(revision), key_of(request))
    except StaleQuestion:
        return MOVED_ON
    except (IllegalAnswer, Declined) as error:
        return refusal_of(error)
    return redirect(f"{screen.visitor.url}#log")
