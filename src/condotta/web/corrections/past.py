"""The game's answers, a season or a turn at a time, and going back to one of them."""

from bisect import bisect_right
from contextlib import suppress
from typing import Any, NamedTuple, get_args

import msgspec
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_GET, require_http_methods

from condotta.club.corrections import apply, preview
from condotta.club.corrections.apply import Correction, Kind
from condotta.club.corrections.points import CorrectionPoint, visible_entries
from condotta.club.models import EVERYBODY, Game
from condotta.club.play import log
from condotta.kernel.values import Json, plain
from condotta.kernel.words import Words
from condotta.web.corrections.proposals import Proposal, confirmed, for_the_organiser
from condotta.web.game import question_cards
from condotta.web.game.actions import side_page
from condotta.web.game.headings import OPENING
from condotta.web.game.screen import Screen


class Period(NamedTuple):
    """The answers given under one heading of the log, by their places."""

    heading: Words
    start: int
    stop: int


@require_GET
@for_the_organiser
def listing(request: HttpRequest, screen: Screen) -> HttpResponse:
    periods = _periods(screen.game)
    wanted = (each for each in periods if str(each.start) == request.GET.get("from"))
    if (shown := next(wanted, periods[-1] if periods else None)) is None:
        return side_page(request, screen, "corrections/past.html", shown=None)
    entries = enumerate(visible_entries(screen.game)[shown.start : shown.stop], shown.start)
    points = [
        _described(screen, CorrectionPoint(screen.game, entry), place) for place, entry in entries
    ]
    results = [
        {"place": each["place"], "outcome": _outcome(screen, each["at"])}
        for each in points
        if each["at"].is_result and each["at"].to_amend
    ]
    return side_page(
        request,
        screen,
        "corrections/past.html",
        periods=periods,
        shown=shown,
        points=points,
        results=results,
    )


@require_http_methods(["GET", "POST"])
@for_the_organiser
def correct(request: HttpRequest, screen: Screen, place: int, kind: Kind) -> HttpResponse:
    if kind not in get_args(Kind) or place.bit_length() > 31:
        raise Http404

    def commit(revision: int, key: str) -> None:
        value = question_cards.decode(request.POST.get("value", ""))
        correction = Correction(kind, place, request.POST.get("reason", "").strip(), value)
        apply.correct(screen.game.id, correction, revision, key)

    if isinstance(outcome := confirmed(request, screen, commit), HttpResponse):
        return outcome
    if (entry := visible_entries(screen.game)[place:].first()) is None:
        return redirect(f"{screen.visitor.url}corrections/past")
    return CorrectionProposal(screen, CorrectionPoint(screen.game, entry), place, kind).respond(
        request, outcome
    )


class CorrectionProposal(Proposal):
    template = "corrections/correction.html"

    def __init__(self, screen: Screen, point: CorrectionPoint, place: int, kind: Kind) -> None:
        super().__init__(screen)
        self.point, self.place, self.kind = point, place, kind
        self.question = point.to_amend if kind == "amend" else None

    def form(self, value: Json) -> dict[str, Any]:
        context = {"kind": self.kind, "point": _described(self.screen, self.point, self.place)}
        if self.question is None:
            return context
        answer = self.point.given if value is None else value
        then = type(self.screen)(self.screen.visitor, self.point.before)
        with suppress(msgspec.ValidationError):  # What is no report at all gets the plain form.
            if amending := then.amendment_sheet(self.question, answer):
                return {**context, "amending": amending}
        card = question_cards.card_for(self.question, answer)
        return {**context, "card": card, "inputs": card.inputs}

    def read(self, posted: QueryDict) -> Json:
        if self.question is None:
            return None
        value = question_cards.answer_from(self.question, posted)
        # A whole value may be of any shape, and so unfit to fill the form again.
        return plain(self.question.read(value)) if "value" in posted else value

    def preview(self, value: Json, reason: str) -> preview.CorrectionPreview:
        correction = Correction(self.kind, self.place, reason, value)
        return preview.of_correction(self.screen.game, correction)


def _described(screen: Screen, point: CorrectionPoint, place: int) -> dict[str, Any]:
    parts = screen.log_sections(point.entry.lines.filter(audience=EVERYBODY, void=False))
    return {"place": place, "side": screen.sides.get(point.entry.seat), "at": point, "parts": parts}


def _outcome(screen: Screen, point: CorrectionPoint) -> Words:
    outcome = point.outcome
    return point.what if outcome is None else outcome.sentence(screen.setup)


def _periods(game: Game) -> list[Period]:
    play, ids = game.open(), list(visible_entries(game).values_list("id", flat=True))
    starts: dict[int, Words] = {0: OPENING}
    if headings := [kind for kind in play.ruleset.events if kind.heading]:
        for line in log.public_lines(game, *headings).order_by("entry", "id"):
            place = bisect_right(ids, line.entry_id or 0)
            starts[place] = log.read(game, line).sentence(play.setup)
    stops = [*list(starts)[1:], len(ids)]
    bounds = zip(starts.items(), stops, strict=True)
    return [Period(heading, start, stop) for (start, heading), stop in bounds if start < stop]
