"""The HTTP API. Its routes and shapes are a promise: add to them, but change nothing."""

from typing import Any, Final

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from ninja import Field, NinjaAPI, Query, Schema
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.security import HttpBearer

from condotta.club.language import in_words
from condotta.club.models import Line, Role
from condotta.club.play import answering, log
from condotta.club.seats import devices, links
from condotta.kernel.engine.questions import Question
from condotta.kernel.errors import IllegalAnswer, StaleQuestion
from condotta.kernel.fields import Faces, Option, Rows
from condotta.kernel.fields import Field as FormField
from condotta.kernel.state import Setup
from condotta.kernel.values import SPECTATOR, Json, plain
from condotta.web.access.clients import program_of

PAGE: Final = 200


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Role | None:
        return links.role_for(token)


class Choice(Schema):
    value: Any
    label: str


class OpenQuestion(Schema):
    id: str
    blocking: bool
    prompt: str
    options: list[Choice] | None
    form: list[dict[str, Any]] | None = Field(
        description="The fields of a form. Each fills the key of the answer that it is named after."
    )
    default: Any


class GameAsSeen(Schema):
    over: bool
    view: dict[str, Any]
    waiting_for: list[str]
    questions: list[OpenQuestion]


class Answer(Schema):
    question: str = Field(max_length=200)
    value: Any
    key: str = Field(
        "", max_length=200, pattern=r"^[^\x00]*$", description="Sent twice, an answer acts once."
    )


class Accepted(Schema):
    ok: bool = True


class LoggedEvent(Schema):
    cursor: str
    text: str
    clause: str | None
    void: bool
    data: dict[str, Any]


class Events(Schema):
    events: list[LoggedEvent]
    next: str | None


class Problem(Schema):
    detail: str
    clause: str | None = None


api = NinjaAPI(title="Condotta", version="1", auth=Bearer(), docs_url=None)
REFUSALS: Final = frozenset({400, 401, 403, 409, 413, 429, 503})


@api.get("/games/{game}", response={200: GameAsSeen, REFUSALS: Problem})
def read_game(request: HttpRequest, game: str) -> dict[str, Json]:
    """The game as the token's role sees it, and that role's open questions."""
    role = _role(request, game)
    play = role.game.open()
    return {
        "over": play.over,
        "view": plain(play.view(role.seat)),
        "waiting_for": play.waiting_for(),
        "questions": [_question(question) for question in play.questions(role.name)],
    }


@api.post("/games/{game}/answers", response={200: Accepted, REFUSALS | {422}: Problem})
def give_answer(request: HttpRequest, game: str, answer: Answer) -> Accepted:
    """409 if the question is no longer open, and 422 if the rules refuse the answer."""
    role = _role(request, game)
    if role.name == SPECTATOR:
        raise HttpError(403, gettext("A spectator cannot answer."))
    answering.answer(role, answer.question, lambda question: answer.value, answer.key)
    return Accepted()


@api.get("/games/{game}/events", response={200: Events, REFUSALS | {422}: Problem})
def read_events(
    request: HttpRequest,
    game: str,
    after: int = Query(0, ge=0, le=10**9),  # type: ignore[type-arg]
) -> Events:
    """Oldest first. A cursor counts only the reader's own events, so it betrays no secret."""
    role = _role(request, game)
    setup = role.game.open().setup
    lines = list(log.visible_to(role, in_person=True)[after : after + PAGE + 1])
    events = [_event(role, setup, *each) for each in enumerate(lines[:PAGE], after + 1)]
    return Events(events=events, next=events[-1].cursor if len(lines) > PAGE else None)


@api.exception_handler(AuthenticationError)
def _unknown_token(request: HttpRequest, error: object) -> HttpResponse:
    detail = gettext("That token is missing, wrong or no longer valid.")
    response = api.create_response(request, {"detail": detail}, status=401)
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(ValidationError)
def _malformed(request: HttpRequest, error: Any) -> HttpResponse:
    """In the same shape as every other refusal."""
    detail = "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors)
    return api.create_response(request, {"detail": detail}, status=422)


@api.exception_handler(IllegalAnswer)
def _refused(request: HttpRequest, error: Any) -> HttpResponse:
    role: Role = request.auth  # type: ignore[attr-defined]
    body = {"detail": in_words(error.refusal.reason), "clause": _clause(role, error.refusal.clause)}
    return api.create_response(request, body, status=409 if type(error) is StaleQuestion else 422)


def _role(request: HttpRequest, game: str) -> Role:
    role: Role = request.auth  # type: ignore[attr-defined]
    if role.game_id != game:
        raise HttpError(403, gettext("That token belongs to another game."))
    if not role.game.started:
        raise HttpError(409, gettext("The game has not started yet."))
    devices.sign_in(role, program_of(request))
    return role


def _clause(role: Role, clause: str) -> str | None:
    return f"{role.game.ruleset}/{clause}" if clause else None


def _event(role: Role, setup: Setup, cursor: int, line: Line) -> LoggedEvent:
    event = log.read(role.game, line)
    return LoggedEvent(
        cursor=str(cursor),
        text=in_words(event.sentence(setup)),
        clause=_clause(role, event.clause),
        void=line.void,
        data=plain(event),
    )


def _question(question: Question) -> dict[str, Json]:
    options, form = question.labelled, question.form
    return {
        "id": question.id,
        "blocking": question.blocking,
        "prompt": in_words(question.prompt),
        "options": None if options is None else [_option(option) for option in options],
        "form": None if form is None else [_field(field) for field in form],
        "default": question.default,
    }


def _option(option: Option) -> dict[str, Json]:
    return {"value": plain(option.value), "label": in_words(option.label)}


def _field(field: FormField) -> dict[str, Json]:
    described = {"kind": field.__struct_config__.tag, **msgspec.structs.asdict(field)}
    described["label"] = in_words(field.label)
    if "options" in described:
        described["options"] = [_option(option) for option in described["options"]]
    if isinstance(field, Faces):
        described["rolled_for"] = [in_words(each) for each in field.rolled_for]
    if isinstance(field, Rows):
        del described["first"]
        described["columns"] = [_field(column) for column in (field.first, *field.columns)]
    return described
