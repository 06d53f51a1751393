"""What each rule set adds to its standings, and how it writes a seat's army out."""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple, TypeAlias

from condotta.formats.rosters.mordheim.writing import as_listed
from condotta.formats.spreadsheets import Cell
from condotta.kernel.values import Json, Seat, plain
from condotta.kernel.words import Phrase, say
from condotta.rulesets.baltic.view import BattleView
from condotta.rulesets.impetus.view import View as ImpetusView
from condotta.rulesets.mordheim.kinds import KINDS
from condotta.rulesets.mordheim.view import View as MordheimView
from condotta.web.language import in_words

Figures: TypeAlias = list[tuple[Phrase, Cell]]


class Exporter(NamedTuple):
    """Each takes the reader's view, and a seat."""

    figures: Callable[[Json, Seat], Figures]
    entry: Callable[[Json, Seat], Mapping[str, Json]]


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


EXPORTERS: Final = {
    "impetus": Exporter(_realm_figures, _realm_entry),
    "mordheim": Exporter(_warband_figures, _warband_entry),
    "baltic": Exporter(_commander_figures, _commander_entry),
}
