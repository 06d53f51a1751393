"""The umpire's edits of any rule set, as plain forms."""

from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_GET, require_http_methods

from condotta.club.corrections import apply, preview
from condotta.kernel.edits import Edit, EditForm
from condotta.kernel.errors import IllegalAnswer, Refusal
from condotta.kernel.values import Json, encode, plain
from condotta.kernel.words import say
from condotta.web.corrections.proposals import Proposal, confirmed, for_the_organiser, page
from condotta.web.game import question_cards
from condotta.web.game.screen import Screen


@require_GET
@for_the_organiser
def overview(request: HttpRequest, screen: Screen) -> HttpResponse:
    play = screen.game.open()
    kinds = [
        {"tag": _tag(kind), "title": kind.title, "slips": slips}
        for kind in play.ruleset.edits
        if (slips := [(_about(slip), slip.label) for slip in kind.forms(play.position.state)])
    ]
    return page(request, screen, "overview", kinds=kinds)


@require_http_methods(["GET", "POST"])
@for_the_organiser
def edit(request: HttpRequest, screen: Screen, tag: str) -> HttpResponse:
    play, posted = screen.game.open(), request.POST
    if (kind := next((each for each in play.ruleset.edits if _tag(each) == tag), None)) is None:
        raise Http404

    def commit(revision: int, key: str) -> None:
        edit = _edit_from(
            kind, question_cards.decode(posted.get("value", "")), posted.get("reason", "")
        )
        apply.make_edit(screen.game.id, edit, revision, key)

    if isinstance(outcome := confirmed(request, screen, commit), HttpResponse):
        return outcome
    slips = kind.forms(play.position.state)
    if (slip := next((s for s in slips if _about(s) == request.GET.get("about")), None)) is None:
        return redirect(f"{screen.visitor.url}corrections/?gone")
    return EditProposal(screen, kind, slip).respond(request, outcome)


class EditProposal(Proposal):
    template = "edit"

    def __init__(self, screen: Screen, kind: type[Edit[Any, Any]], slip: EditForm) -> None:
        super().__init__(screen)
        self.kind, self.slip = kind, slip

    def form(self, value: Json) -> dict[str, Any]:
        inputs = question_cards.inputs_for(self.slip.fields, value or plain(self.slip.filled))
        return {"title": self.kind.title, "subject": self.slip.label, "inputs": inputs}

    def read(self, posted: QueryDict) -> Json:
        if "value" not in posted:
            value = {**self.slip.fixed, **question_cards.read_form(self.slip.fields, posted)}
        else:
            value = question_cards.decode(posted.get("value", ""))
        return plain(_edit_from(self.kind, value, ""))

    def preview(self, value: Json, reason: str) -> preview.CorrectionPreview:
        return preview.of_edit(self.screen.game, _edit_from(self.kind, value, reason))


def _edit_from(kind: type[Edit[Any, Any]], value: Json, reason: str) -> Edit[Any, Any]:
    try:
        edit: Edit[Any, Any] = msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem = say("That answer does not fit the question: {problem}", problem=str(error))
        raise IllegalAnswer(Refusal("", problem)) from None
    return msgspec.structs.replace(edit, reason=reason.strip())


def _tag(kind: type[Edit[Any, Any]]) -> str:
    return str(kind.__struct_config__.tag)


def _about(slip: EditForm) -> str:
    return encode(slip.fixed).decode()
