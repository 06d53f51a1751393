"""Standings and rosters to download, made only from what their reader may see."""

from typing import Final

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_GET

from condotta.club.language import in_words
from condotta.formats.rosters.roster_format import roster_formats
from condotta.formats.rosters.writing import as_table, csv_template, xlsx_template
from condotta.formats.spreadsheets import as_csv
from condotta.kernel.values import Seat
from condotta.kernel.words import Words, say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.plugins import screen_for
from condotta.web.rendering.downloads import download, named_after

CSV: Final = "text/csv; charset=utf-8"
XLSX: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
TEMPLATES: Final = {"csv": (csv_template, CSV), "xlsx": (xlsx_template, XLSX)}


@require_GET
@for_visitors
def standings(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    screen = screen_for(visitor)
    rows: list[list[tuple[Words, Words]]] = [
        [
            (say("Position"), place),
            (say("Name"), side.name),
            (say("Score"), score),
            *screen.standings_columns(side.seat),
        ]
        for place, side, score in screen.standings
    ]
    headings = [in_words(heading) for heading, _ in rows[0]]
    cells = [[it if isinstance(it, int) else in_words(it) for _, it in row] for row in rows]
    table = as_csv([headings, *cells])
    return download(table, CSV, named_after(visitor.game, say("Standings")), "csv")


@require_GET
@for_visitors
def roster(request: HttpRequest, visitor: Visitor, seat: Seat) -> HttpResponse:
    screen = screen_for(visitor)
    if seat not in screen.sides or not screen.has_rosters:
        raise Http404
    table = as_table(screen.roster_of(seat), visitor.game.ruleset, get_language() or "en")
    return download(as_csv(table), CSV, screen.sides[seat].name, "csv")


@require_GET
def template(request: HttpRequest, rules: str, kind: str) -> HttpResponse:
    if rules not in roster_formats() or kind not in TEMPLATES:
        raise Http404
    write, content_type = TEMPLATES[kind]
    name = f"{rules} {in_words(say('Roster'))}"
    return download(write(rules, get_language() or "en"), content_type, name, kind)
