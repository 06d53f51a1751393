"""Standings and rosters to download, made only from what their reader may see."""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple, TypeAlias

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_GET

from condotta.formats.rosters.mordheim.writing import as_listed
from condotta.formats.rosters.notations import NOTATIONS
from condotta.formats.rosters.writing import as_table, csv_template, xlsx_template
from condotta.formats.spreadsheets import Cell, as_csv
from condotta.kernel.values import Json, Seat, plain
from condotta.kernel.words import Phrase, say
from condotta.rulesets.baltic.view import BattleView
from condotta.rulesets.impetus.view import View as ImpetusView
from condotta.rulesets.mordheim.kinds import KINDS
from condotta.rulesets.mordheim.view import View as MordheimView
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.downloads import download, named_after
from condotta.web.language import in_words
from condotta.web.screens import Screen

CSV: Final = "text/csv; charset=utf-8"
XLSX: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
TEMPLATES: Final = {"csv": (csv_template, CSV), "xlsx": (xlsx_template, XLSX)}

Figures: TypeAlias = list[tuple[Phrase, Cell]]


class Exporter(NamedTuple):
    """Each takes the reader's view, and a seat."""

    figures: Callable[[Json, Seat], Figures]
    entry: Callable[[Json, Seat], Mapping[str, Json]]


@require_GET
@for_visitors
def standings(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    screen, exporter = Screen(visitor), _EXPORTERS.get(visitor.game.ruleset)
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
    if rules not in _EXPORTERS or seat not in screen.sides:
        raise Http404
    table = as_table(_EXPORTERS[rules].entry(screen.view, seat), rules, get_language() or "en")
    return download(as_csv(table), CSV, screen.sides[seat].name, "csv")


@require_GET
def template(request: HttpRequest, rules: str, kind: str) -> HttpResponse:
    if rules not in NOTATIONS or kind not in TEMPLATES:
        raise Http404
    write, content_type = TEMPLATES[kind]
    name = f"{rules} {in_words(say('Roster'))}"
    return download(write(rules, get_language() or "en"), content_type, name, kind)


def _realm_figures(view: ImpetusView, seat: Seat) -> Figures:
    realm = view.realms[seat]
    return [
        (say("Prestige"), realm.score.prestige),
        (say("Cities"), realm.score.cities),
        (say("Vassals' cities"), realm.score.vassal_cities),
        (say("VDT"), realm.vdt),
    ]


def _realm_entry(view: ImpetusView, seat: Seat) -> Mapping[str, Json]:
    """The whole list, in its own order: units that are lost only wait in the reserve."""
    own = {*view.realms[seat].army, *view.realms[seat].reserve}
    return {"army": plain([unit for key, unit in view.units.items() if key in own])}


def _warband_figures(view: MordheimView, seat: Seat) -> Figures:
    warband = view.warbands[seat]
    return [
        (say("Points from areas"), warband.score.areas),
        (say("Extra points"), warband.score.extra),
        (say("Warband"), in_words(KINDS[warband.kind].name)),
        (say("Rating"), warband.rating),
        (say("Models"), warband.roster.model_count),
    ]


def _warband_entry(view: MordheimView, seat: Seat) -> Mapping[str, Json]:
    warband = view.warbands[seat]
    return {"kind": warband.kind, "roster": plain(as_listed(warband.roster))}


def _commander_figures(view: BattleView, seat: Seat) -> Figures:
    side = next(side for side in view.sides.values() if seat in side.muster.seats)
    pieces = [p for p in view.pieces.values() if p.owner == seat and not p.unit.general]
    return [
        (say("Side"), side.name),
        (say("Units"), len(pieces)),
        (say("Units lost"), sum(piece.status == "lost" for piece in pieces)),
        (say("Threshold"), side.threshold),
    ]


def _commander_entry(view: BattleView, seat: Seat) -> Mapping[str, Json]:
    commanders = (each for side in view.sides.values() for each in side.muster.commanders)
    return {"army": next(each.army for each in commanders if each.seat == seat)}


_EXPORTERS: Final = {
    "impetus": Exporter(_realm_figures, _realm_entry),
    "mordheim": Exporter(_warband_figures, _warband_entry),
    "baltic": Exporter(_commander_figures, _commander_entry),
}
