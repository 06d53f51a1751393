"""Standings and rosters to download, made only from what their reader may see."""

from typing import Final

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_GET

from condotta.formats.rosters.notations import NOTATIONS
from condotta.formats.rosters.writing import as_table, csv_template, xlsx_template
from condotta.formats.spreadsheets import as_csv
from condotta.kernel.values import Seat
from condotta.kernel.words import say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.downloads import download, named_after
from condotta.web.exporters import EXPORTERS, Figures
from condotta.web.language import in_words
from condotta.web.screens import Screen

CSV: Final = "text/csv; charset=utf-8"
XLSX: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
TEMPLATES: Final = {"csv": (csv_template, CSV), "xlsx": (xlsx_template, XLSX)}


@require_GET
@for_visitors
def standings(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    screen, exporter = Screen(visitor), EXPORTERS.get(visitor.game.ruleset)
    rows: list[Figures] = [
        [
            (say("Position"), place),
            (say("Name"), side.name),
            (say("Score"), score),
            *(exporter.figures(screen.view, side.seat) if exporter else ()),
        ]
        for place, side, score in screen.standings
    ]
    headings = [in_words(heading) for heading, _ in rows[0]]
    table = as_csv([headings, *([cell for _, cell in row] for row in rows)])
    return download(table, CSV, named_after(visitor.game, say("Standings")), "csv")


@require_GET
@for_visitors
def roster(request: HttpRequest, visitor: Visitor, seat: Seat) -> HttpResponse:
    screen, rules = Screen(visitor), visitor.game.ruleset
    if rules not in EXPORTERS or seat not in screen.sides:
        raise Http404
    table = as_table(EXPORTERS[rules].entry(screen.view, seat), rules, get_language() or "en")
    return download(as_csv(table), CSV, screen.sides[seat].name, "csv")


@require_GET
def template(request: HttpRequest, rules: str, kind: str) -> HttpResponse:
    if rules not in NOTATIONS or kind not in TEMPLATES:
        raise Http404
    write, content_type = TEMPLATES[kind]
    name = f"{rules} {in_words(say('Roster'))}"
    return download(write(rules, get_language() or "en"), content_type, name, kind)
