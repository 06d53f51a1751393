"""The editor's page, and the requests that its scripts make."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from condotta.club import pictures
from condotta.club.drafts import amend
from condotta.club.drafts.backdrops import replace_backdrop, restore_backdrop
from condotta.club.drafts.seats import seat_entries
from condotta.club.errors import Declined
from condotta.club.language import in_words
from condotta.club.models import Game
from condotta.formats.pictures import LARGEST_PICTURE, MAP
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import table_of
from condotta.kernel.limits import MOST_PLACES
from condotta.kernel.names import bad_ids, used_twice
from condotta.kernel.ruleset import Example, find_ruleset
from condotta.kernel.setup_tables import Table
from condotta.kernel.values import plain
from condotta.kernel.words import Phrase, say, say_counted
from condotta.web.setup.editor import backdrops, history
from condotta.web.setup.editor.layouts import LARGEST_LAYOUT, MapEditor
from condotta.web.setup.findings import review
from condotta.web.setup.wizard import Route, WizardStep


class MapStep(WizardStep):
    slug, title = "map", say("Map")

    def __init__(self, editor: MapEditor[Any]) -> None:
        self.editor = editor

    def routes(self) -> Mapping[str, Route]:
        def route(view: Callable[..., HttpResponse], *methods: str) -> Route:
            return Route(partial(self._serve, view), methods)

        return {
            "": route(show, "GET"),
            "layout": route(save, "PUT"),
            "replaced": route(keep_replaced, "PUT"),
            "picture": route(picture, "GET", "PUT", "DELETE"),
            "pictures/<int:version>": route(earlier_picture, "PUT"),
            "examples/<slug:name>": route(example, "GET"),
        }

    def _serve(
        self, view: Callable[..., HttpResponse], request: HttpRequest, game: Game, **rest: Any
    ) -> HttpResponse:
        """The view is also given the editor. A refusal goes back as JSON."""
        try:
            return view(request, game, self.editor, **rest)
        except Declined as declined:
            return JsonResponse({"refusal": in_words(declined.reason)}, status=422)

    def owns(self, finding: Phrase, table: Table) -> bool:
        return True

    def file_errors(self, table: Table) -> Iterator[Phrase]:
        ids = [place.id for place in self.editor.read(table).places]
        yield from bad_ids(ids)
        yield from used_twice(ids)

    def summary(self, table: Table) -> tuple[Phrase, Phrase]:
        places = len(self.editor.read(table).places)
        return self.title, say_counted("{count} place", "{count} places", places)


def show(request: HttpRequest, game: Game, editor: MapEditor[Any]) -> HttpResponse:
    table = game.draft.table
    layout, seats = editor.read(table), [entry["seat"] for entry in seat_entries(table)]
    initial = {
        "layout": plain(layout),
        "version": layout.version,
        "earlier": plain(history.earlier_maps(game, editor)),
        **_pictures(game),
        "findings": _findings(game),
        "blank": plain(editor.blank()),
        "seats": seats,
        "most_places": MOST_PLACES,
        "largest_file": LARGEST_PICTURE,
    }
    context = {"game": game, "initial": initial, "examples": _examples(game).values()}
    context |= {"too_large": pictures.TOO_LARGE, **editor.choices(table)}
    return render(request, editor.template, context)


def save(request: HttpRequest, game: Game, editor: MapEditor[Any]) -> HttpResponse:
    """A repeat changes nothing. If the map has changed elsewhere, that one is sent back."""
    update = editor.receive(request.read(LARGEST_LAYOUT + 1))
    theirs = None

    def change(table: Table) -> None:
        nonlocal theirs
        if (stored := editor.read(table)).version == update.version:
            history.replace_map(game, editor, update.layout, table)
        elif stored != update.layout:
            theirs = plain(stored)

    version = editor.read(amend(game, change)).version
    reply = {"version": version, "theirs": theirs, "findings": _findings(game)}
    return JsonResponse(reply, status=409 if theirs else 200)


def keep_replaced(request: HttpRequest, game: Game, editor: MapEditor[Any]) -> HttpResponse:
    """The editor sends it, because it may never have been saved."""
    layout = editor.receive(request.read(LARGEST_LAYOUT + 1)).layout
    amend(game, lambda table: history.keep_map(game, editor, layout, table))
    return JsonResponse({})


def picture(request: HttpRequest, game: Game, editor: MapEditor[Any]) -> HttpResponse:
    if request.method == "GET":
        return backdrops.picture_of(game)
    sent = (
        pictures.read_upload(request.read(LARGEST_PICTURE + 1), MAP)
        if request.method == "PUT"
        else None
    )
    return _changing_picture(game, lambda: replace_backdrop(game, sent, request.GET.get("seen")))


def earlier_picture(
    request: HttpRequest, game: Game, editor: MapEditor[Any], version: int
) -> HttpResponse:
    seen = request.GET.get("seen")
    return _changing_picture(game, lambda: restore_backdrop(game, version, seen))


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


def example(request: HttpRequest, game: Game, editor: MapEditor[Any], name: str) -> HttpResponse:
    """For as nearly the draft's number of players as it can be, and dealt to them in order."""
    if (chosen := _examples(game).get(name)) is None:
        raise Http404
    ours = seat_entries(game.draft.table)
    table = table_of(find_setup(name, min(chosen.players, key=lambda n: abs(n - len(ours)))))
    editor.reseat(table, [entry["seat"] for entry in ours])
    return JsonResponse({"layout": plain(editor.read(table))})


def _examples(game: Game) -> dict[str, Example[Any]]:
    return {each.name: each for each in find_ruleset(game.ruleset).examples}


def _findings(game: Game) -> list[dict[str, str | bool]]:
    errors, warnings = review(game)
    return [
        {"text": in_words(finding.text), "error": is_error}
        for is_error, findings in ((True, errors), (False, warnings))
        for finding in findings
        if finding.step.slug == MapStep.slug
    ]
