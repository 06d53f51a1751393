"""Areas with their pages, and paths."""

from collections.abc import Container
from typing import Any, Final, Literal, TypeAlias, get_args

import msgspec

from condotta.club.language import in_words
from condotta.games.mordheim.rules.city.features import BONUSES, EVENTS
from condotta.games.mordheim.rules.fights.scenarios import SCENARIO_NAMES
from condotta.games.mordheim.rules.setup import Area, AreaId, Path, Scenery
from condotta.games.mordheim.rules.setup.checks import LONGEST_TEXT
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.troops import TROOPS, HiredSword
from condotta.kernel.setup_tables import Table
from condotta.kernel.values import Value, plain
from condotta.kernel.words import say
from condotta.web.setup.editor.layouts import MapEditor, MapLayout, MapUpdate

WAYS: Final = {"two_way": say("Both ways"), "one_way": say("One way")}


class EditorPath(Value):
    """A path in the shape of a route, so that one editor draws both."""

    between: tuple[AreaId, AreaId]
    kind: Literal["two_way", "one_way"]
    bends: tuple[()] = ()


AreaLayout: TypeAlias = MapLayout[Area, EditorPath, Scenery]


class AreaEditor(MapEditor[AreaLayout]):
    template = "mordheim/editor.html"
    update_type = MapUpdate[AreaLayout]

    def read_all(self, table: Table) -> AreaLayout:
        ways = [
            {"between": path["between"], "kind": "one_way" if path.get("one_way") else "two_way"}
            for path in table.get("paths", ())
        ]
        parts = {"places": table.get("areas", ()), "scenery": table.get("scenery", {})}
        return msgspec.convert({"links": ways, **parts}, AreaLayout)

    def write(self, layout: AreaLayout, table: Table) -> None:
        table["areas"], table["scenery"] = plain(layout.places), plain(layout.scenery)
        table["paths"] = plain([Path(way.between, way.kind == "one_way") for way in layout.links])
        if under_way := table.get("under_way"):
            _keep_only({area.id for area in layout.places}, under_way)

    def restore_holders(self, table: Table, earlier: Table) -> None:
        now, seats = table["under_way"], {warband["seat"] for warband in table["warbands"]}
        holders = {area: seat for area, seat in earlier["holders"].items() if seat in seats}
        now["holders"] = holders | now["holders"]
        for seat, warband in earlier["warbands"].items():
            if seat in seats:
                placed = now["warbands"].setdefault(seat, warband)
                if "at" in warband:
                    placed.setdefault("at", warband["at"])

    def blank(self) -> Area:
        return Area("area-{number}", in_words(say("Area {number}", number="{number}")), 0, 0)

    def choices(self, table: Table) -> dict[str, Any]:
        return {
            "kinds": WAYS,
            "warband_kinds": {kind: entry.name for kind, entry in KINDS.items()},
            "scenarios": SCENARIO_NAMES,
            "events": EVENTS,
            "bonuses": BONUSES,
            "swords": {sword: TROOPS[sword].name for sword in get_args(HiredSword)},
            "longest_text": LONGEST_TEXT,
        }


def _keep_only(areas: Container[AreaId], under_way: Table) -> None:
    """A warband whose camp is gone must be given its place again."""
    holders, warbands = under_way.get("holders", {}), under_way.get("warbands", {})
    under_way["holders"] = {area: seat for area, seat in holders.items() if area in areas}
    under_way["warbands"] = {s: each for s, each in warbands.items() if each.get("camp") in areas}
    for warband in under_way["warbands"].values():
        if warband.get("at") not in areas:
            warband.pop("at", None)
