"""The step for a campaign that began on paper: where it stands, as forms."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Any, ClassVar, Final, NamedTuple

import msgspec
from django import forms

from condotta.club.drafts import Table, seat_entries
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rulesets.impetus import setup as impetus
from condotta.rulesets.impetus.options import MOST_YEARS
from condotta.rulesets.impetus.troops import Unit
from condotta.rulesets.mordheim import setup as mordheim
from condotta.rulesets.mordheim.options import MOST_TURNS
from condotta.web.language import in_words
from condotta.web.setup.forms import StepForm, one_of, some_of, tick
from condotta.web.setup.tables import filled, put
from condotta.web.sides import SHIELDS

STAGES: Final[Mapping[str, Phrase]] = {
    "new": say("No: it starts from the beginning"),
    "under_way": say("Yes: it goes on from where we are on paper"),
}
SEASONS: Final[Mapping[impetus.Season, Phrase]] = {
    "spring": say("Spring"),
    "summer": say("Summer"),
    "autumn": say("Autumn"),
    "winter": say("Winter"),
}


class Sheet(NamedTuple):
    """What is asked about one seat."""

    name: str
    number: int
    fields: dict[str, forms.BoundField]


def _number(most: int, least: int = 0) -> forms.Field:
    return forms.IntegerField(min_value=least, max_value=most)


def _by_name(places: Iterable[Table]) -> list[tuple[str, str]]:
    return sorted(((each["id"], each["name"]) for each in places), key=lambda e: e[1].casefold())


class UnderWayForm(StepForm):
    kind: ClassVar[type[Any]]

    def build(self) -> None:
        stage = "new" if self.table.get("under_way") is None else "under_way"
        label = say("Has the campaign begun already?")
        self.add("stage", one_of(STAGES.items(), radio=True), label, stage)
        self.so_far = msgspec.convert(self.table.get("under_way") or {}, self.kind)
        self.names = {entry["seat"]: entry["name"] for entry in seat_entries(self.table)}
        self.sheets: dict[Seat, Sheet] = {}
        self.holders: dict[str, forms.BoundField] = {}

    def ask(self, seat: Seat, key: str, field: forms.Field, label: Words, initial: object) -> None:
        sheet = self.sheets.setdefault(
            seat, Sheet(self.names[seat], len(self.sheets) % SHIELDS, {})
        )
        sheet.fields[key] = self.add(f"{key}.{seat}", field, label, initial)

    def ask_holders(
        self, places: list[tuple[str, str]], held: Mapping[str, Seat], nobody: Phrase
    ) -> None:
        for place, name in places:
            holder = one_of([("", nobody), *self.names.items()])
            self.holders[place] = self.add(f"holder.{place}", holder, name, held.get(place))

    def given(self, fields: Mapping[str, forms.BoundField]) -> Table:
        return {key: self.cleaned_data[field.name] for key, field in fields.items()}

    def clean(self) -> None:
        """What is hidden, because the campaign is new, cannot be wrong."""
        if self.cleaned_data.get("stage") == "new":
            self.errors.clear()
        elif not self.errors:
            self.check()

    def check(self) -> None:
        """What no table could hold. All else is for the rules to judge."""

    def change(self, table: Table) -> None:
        put(table, "under_way", None if self.cleaned_data["stage"] == "new" else self.entered())

    @abstractmethod
    def entered(self) -> Table:
        """The file's `under_way` table, as the form has it."""


class WarbandsUnderWayForm(UnderWayForm):
    template = "setup/under_way_mordheim.html"
    kind = mordheim.UnderWay

    def build(self) -> None:
        super().build()
        areas = self.table.get("areas", [])
        self.add("turn", _number(MOST_TURNS, 1), say("The turn about to begin"), self.so_far.turn)
        camps = _by_name(area for area in areas if area.get("camp"))
        districts = _by_name(area for area in areas if not area.get("camp"))
        taken = {warband.camp for warband in self.so_far.warbands.values()}
        free = (camp for camp, _ in camps if camp not in taken)
        for seat in self.names:
            now = self.so_far.warbands.get(seat) or mordheim.WarbandUnderWay(next(free, ""))
            self.ask(seat, "camp", one_of(camps), say("Base camp"), now.camp)
            places = one_of([("", say("In its camp")), *districts])
            self.ask(seat, "at", places, say("Where it stands"), now.at)
            self.ask(seat, "extra_points", _number(10_000), say("Extra points"), now.extra_points)
        self.ask_holders(districts, self.so_far.holders, say("Unowned"))

    def entered(self) -> Table:
        return {
            "turn": self.cleaned_data["turn"],
            "warbands": {s: filled(**self.given(each.fields)) for s, each in self.sheets.items()},
            "holders": filled(**self.given(self.holders)),
        }


class RealmsUnderWayForm(UnderWayForm):
    template = "setup/under_way_impetus.html"
    kind = impetus.UnderWay

    def build(self) -> None:
        super().build()
        self.add("year", _number(MOST_YEARS, 1), say("Year"), self.so_far.year)
        seasons = one_of(SEASONS.items())
        self.add("season", seasons, say("The season about to begin"), self.so_far.season)
        self.cities = _by_name(self.table.get("cities", []))
        realms = self.table["realms"]
        self.dealt = {
            c: r["seat"] for r in realms for c in (r.get("capital"), *r.get("provinces", ()))
        }
        self.ask_holders(self.cities, self.dealt | self.so_far.holders, say("Not settled"))
        self.order = {seat: self._ask_place(seat) for seat in self.names}
        self.relations = {pair: self._ask_relation(*pair) for pair in combinations(self.names, 2)}
        for realm in realms:
            self._ask_army(realm["seat"], realm.get("army", []))
            self._ask_standing(realm["seat"])

    def _ask_place(self, seat: Seat) -> forms.BoundField:
        order, places = self.so_far.order, range(1, len(self.names) + 1)
        field = one_of([("", say("To be rolled")), *((place, place) for place in places)])
        place = order.index(seat) + 1 if seat in order else None
        return self.add(f"place.{seat}", field, self.names[seat], place)

    def _ask_relation(self, one: Seat, other: Seat) -> forms.BoundField:
        kinds = {"": say("At peace"), "wars": say("At war"), "alliances": say("Allied")}
        now = (
            kind
            for kind in ("wars", "alliances")
            if {one, other} in map(set, getattr(self.so_far, kind))
        )
        label = say("{one} and {other}", one=self.names[one], other=self.names[other])
        return self.add(f"relation.{one}.{other}", one_of(kinds.items()), label, next(now, ""))

    def _ask_army(self, seat: Seat, army: list[Table]) -> None:
        now = self.so_far.of(seat)
        siege = next((each for each in self.so_far.sieges if each.besieger == seat), None)
        places = one_of([("", say("The city it besieges, or its capital")), *self.cities])
        self.ask(seat, "at", places, say("Where its army stands"), now.at)
        besieged = one_of([("", say("No city")), *self.cities])
        self.ask(seat, "siege", besieged, say("It besieges"), siege and siege.city)
        self.ask(seat, "seasons", _number(3), say("Failed assaults"), siege.seasons if siege else 1)
        units = (
            (line, say("{line}. {troops}, VD {vd}", line=line, troops=unit.troops, vd=unit.vd))
            for line, unit in enumerate(msgspec.convert(army, list[Unit]), start=1)
        )
        self.ask(seat, "reserve", some_of(units), say("Units in reserve"), list(now.reserve))

    def _ask_standing(self, seat: Seat) -> None:
        now = self.so_far.of(seat)
        others = [each for each in self.names.items() if each[0] != seat]
        asked = {
            "prestige": (_number(100_000), say("Prestige")),
            "fought": (tick(), say("It has fought this year")),
            "idle_last_year": (tick(), say("It saw no fighting last year, and has yet to roll")),
            "lord": (one_of([("", say("Nobody")), *others]), say("It is the vassal of")),
            "lord_defeats": (_number(1000), say("Its lord's defeats")),
            "may_go_free": (tick(), say("Its lord has lost his capital")),
            "open_capitals": (some_of(others), say("Capitals that it may now attack")),
        }
        for key, (field, label) in asked.items():
            self.ask(seat, key, field, label, getattr(now, key))

    def check(self) -> None:
        places = list(self.given(self.order).values())
        if any(places) and len(set(filter(None, places))) < len(places):
            reason = say("Give each realm its own place in the order, or leave all to be rolled.")
            self.add_error(None, in_words(reason))

    def entered(self) -> Table:
        given, places = self.cleaned_data, filled(**self.given(self.order))
        entered: Table = {
            "year": given["year"],
            "season": given["season"],
            "order": sorted(places, key=lambda seat: int(places[seat])),
            "wars": [],
            "alliances": [],
            "sieges": [],
            "holders": {
                city: holder
                for city, holder in self.given(self.holders).items()
                if holder and holder != self.dealt.get(city)
            },
            "realms": {},
        }
        for pair, field in self.relations.items():
            if kind := given[field.name]:
                entered[kind].append(list(pair))
        for seat, sheet in self.sheets.items():
            self._enter_realm(entered, seat, self.given(sheet.fields))
        return entered

    def _enter_realm(self, entered: Table, seat: Seat, realm: Table) -> None:
        city, seasons = realm.pop("siege"), realm.pop("seasons")
        if city:
            entered["sieges"].append({"city": city, "besieger": seat, "seasons": seasons})
        if not realm["lord"]:
            del realm["lord_defeats"], realm["may_go_free"]
        realm["reserve"] = sorted(map(int, set(realm["reserve"])))
        entered["realms"][seat] = filled(**realm)
