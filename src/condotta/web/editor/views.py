"""The editor's page, and the requests that its scripts make."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Final

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_http_methods

from condotta.club import pictures
from condotta.club.backdrops import bring_back_backdrop, replace_backdrop
from condotta.club.drafts import Table, amend, seat_entries
from condotta.club.errors import Declined
from condotta.club.models import Game
from condotta.formats.pictures import LARGEST_PICTURE, MAP
from condotta.formats.setups import examples, find_setup, table_of
from condotta.kernel.limits import MOST_PLACES
from condotta.kernel.ruleset import Example
from condotta.kernel.values import plain
from condotta.web.access.guards import for_drafts
from condotta.web.editor import backdrops, history
from condotta.web.editor.impetus import LandSketcher
from condotta.web.editor.mordheim import StreetSketcher
from condotta.web.editor.sketches import LARGEST_SKETCH, Sketcher
from condotta.web.language import in_words
from condotta.web.setup.findings import review

SKETCHERS: Final[Mapping[str, Sketcher[Any]]] = {
    "impetus": LandSketcher(),
    "mordheim": StreetSketcher(),
}


def for_maps(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view is also given the rule set's sketcher. A refusal goes back as JSON."""

    @for_drafts
    @wraps(view)
    def guarded(request: HttpRequest, game: Game, **rest: Any) -> HttpResponse:
        if game.ruleset not in SKETCHERS:
            raise Http404
        try:
            return view(request, game, SKETCHERS[game.ruleset], **rest)
        except Declined as declined:
            return JsonResponse({"refusal": in_words(declined.reason)}, status=422)

    return guarded


@require_GET
@for_maps
def show(request: HttpRequest, game: Game, sketcher: Sketcher[Any]) -> HttpResponse:
    table = game.draft.table
    sketch, seats = sketcher.read(table), [entry["seat"] for entry in seat_entries(table)]
    opening = {
        "sketch": plain(sketch),
        "version": sketch.version,
        "earlier": plain(history.earlier_maps(game, sketcher)),
        **_pictures(game),
        "findings": _findings(game),
        "blank": plain(sketcher.blank()),
        "seats": seats,
        "most_places": MOST_PLACES,
        "largest_file": LARGEST_PICTURE,
    }
    context = {"game": game, "opening": opening, "examples": _examples(game).values()}
    context |= {"too_large": pictures.TOO_LARGE, **sketcher.choices(table)}
    return render(request, sketcher.template, context)


@require_http_methods(["PUT"])
@for_maps
def save(request: HttpRequest, game: Game, sketcher: Sketcher[Any]) -> HttpResponse:
    """A repeat changes nothing. If the map has changed elsewhere, that one is sent back."""
    amendment = sketcher.receive(request.read(LARGEST_SKETCH + 1))
    theirs = None

    def change(table: Table) -> None:
        nonlocal theirs
        if (stored := sketcher.read(table)).version == amendment.version:
            history.replace_map(game, sketcher, amendment.sketch, table)
        elif stored != amendment.sketch:
            theirs = plain(stored)

    version = sketcher.read(amend(game, change)).version
    reply = {"version": version, "theirs": theirs, "findings": _findings(game)}
    return JsonResponse(reply, status=409 if theirs else 200)


@require_http_methods(["PUT"])
@for_maps
def keep_replaced(request: HttpRequest, game: Game, sketcher: Sketcher[Any]) -> HttpResponse:
    """The editor sends it, because it may never have been saved."""
    sketch = sketcher.receive(request.read(LARGEST_SKETCH + 1)).sketch
    amend(game, lambda table: history.keep_map(game, sketcher, sketch, table))
    return JsonResponse({})


@require_http_methods(["GET", "PUT", "DELETE"])
@for_maps
def picture(request: HttpRequest, game: Game, sketcher: Sketcher[Any]) -> HttpResponse:
    if request.method == "GET":
        return backdrops.picture_of(game)
    sent = (
        pictures.accept(request.read(LARGEST_PICTURE + 1), MAP) if request.method == "PUT" else None
    )
    return _changing_picture(game, lambda: replace_backdrop(game, sent, request.GET.get("seen")))


@require_http_methods(["PUT"])
@for_maps
def earlier_picture(
    request: HttpRequest, game: Game, sketcher: Sketcher[Any], version: int
) -> HttpResponse:
    seen = request.GET.get("seen")
    return _changing_picture(game, lambda: bring_back_backdrop(game, version, seen))


def _changing_picture(game: Game, change: Callable[[], None]) -> HttpResponse:
    """A refusal also says which picture the draft has."""
    try:
        change()
    except Declined as declined:
        return JsonResponse({"refusal": in_words(declined.reason), **_pictures(game)}, status=409)
    return JsonResponse(_pictures(game))


def _pictures(game: Game) -> dict[str, object]:
    earlier = backdrops.earlier_pictures(game)
    return {"picture": backdrops.in_draft(game), "earlier_pictures": earlier}


@require_GET
@for_maps
def example(request: HttpRequest, game: Game, sketcher: Sketcher[Any], name: str) -> HttpResponse:
    """For as nearly the draft's number of players as it can be, and dealt to them in order."""
    if (chosen := _examples(game).get(name)) is None:
        raise Http404
    ours = seat_entries(game.draft.table)
    table = table_of(find_setup(name, min(chosen.players, key=lambda n: abs(n - len(ours)))))
    if "realms" in table:
        pairs = zip(table["realms"], ours, strict=False)
        table["realms"] = [realm | {"seat": entry["seat"]} for realm, entry in pairs]
    return JsonResponse({"sketch": plain(sketcher.read(table))})


def _examples(game: Game) -> dict[str, Example[Any]]:
    return {each.name: each for ruleset, each in examples() if ruleset.name == game.ruleset}


def _findings(game: Game) -> list[dict[str, str | bool]]:
    errors, warnings = review(game)
    return [
        {"text": in_words(finding.text), "error": is_error}
        for is_error, findings in ((True, errors), (False, warnings))
        for finding in findings
        if finding.step.name == "map"
    ]
