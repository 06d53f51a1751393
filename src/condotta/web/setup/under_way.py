"""The step for a campaign that began on paper: where it stands, as forms."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Final, NamedTuple

import msgspec
from django import forms

from condotta.club.drafts.seats import seat_entries
from condotta.club.drafts.versions import Part, save_version, versions_of
from condotta.kernel.setup_tables import Table, put
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.web.game.sides import shields_of
from condotta.web.setup.forms import FormStep, StepForm, one_of

STAGES: Final[Mapping[str, Phrase]] = {
    "new": say("No: it starts from the beginning"),
    "under_way": say("Yes: it goes on from where we are on paper"),
}


class SeatFields(NamedTuple):
    """What is asked about one seat."""

    name: str
    number: int
    fields: dict[str, forms.BoundField]


def number_field(most: int, least: int = 0) -> forms.Field:
    return forms.IntegerField(min_value=least, max_value=most)


def by_name(places: Iterable[Table]) -> list[tuple[str, str]]:
    return sorted(((each["id"], each["name"]) for each in places), key=lambda e: e[1].casefold())


class UnderWayForm(StepForm):
    kind: ClassVar[type[Any]]

    def build(self) -> None:
        stage = "new" if self.table.get("under_way") is None else "under_way"
        label = say("Has the campaign begun already?")
        self.add("stage", one_of(STAGES.items(), radio=True), label, stage)
        self.so_far = msgspec.convert(self._last_entered(), self.kind)
        self.names = {entry["seat"]: entry["name"] for entry in seat_entries(self.table)}
        self.sheets: dict[Seat, SeatFields] = {}
        self.holders: dict[str, forms.BoundField] = {}

    def _last_entered(self) -> Table:
        """A campaign that was called new by mistake is found again, as it was, under "Yes"."""
        table = self.table
        if table.get("under_way") is None and (kept := versions_of(self.game, Part.UNDER_WAY)):
            table = kept[0].table
        return table.get("under_way") or {}

    def ask(self, seat: Seat, key: str, field: forms.Field, label: Words, initial: object) -> None:
        sheet = self.sheets.setdefault(
            seat, SeatFields(self.names[seat], shields_of(self.names)[seat], {})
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

    def clashes(self) -> list[str]:
        """Once another window has called the campaign new, nothing entered here would be kept."""
        called_new = "stage" in self.merged.behind and self.data.get("stage") == "new"
        return [*super().clashes(), *(["under_way"] if called_new else [])]

    def clean(self) -> None:
        """What is hidden, because the campaign is new, cannot be wrong."""
        if self.cleaned_data.get("stage") == "new":
            self.errors.clear()
        elif not self.errors:
            self.check()

    def check(self) -> None:
        """What no table could hold. All else is for the rules to judge."""

    def change(self, table: Table) -> None:
        if self.cleaned_data["stage"] == "new" and table.get("under_way"):
            save_version(self.game, Part.UNDER_WAY, table=table)
        put(table, "under_way", None if self.cleaned_data["stage"] == "new" else self.entered())

    @abstractmethod
    def entered(self) -> Table:
        """The file's `under_way` table, as the form has it."""


class UnderWayStep(FormStep):
    # It refers to the armies, so lending others could end a finding that is its own.
    checked_first = True

    def __init__(self, form: type[UnderWayForm]) -> None:
        super().__init__("under-way", say("So far"), form, keys=("under_way",))

    def summary(self, table: Table) -> tuple[Phrase, Phrase]:
        is_new = table.get("under_way") is None
        return say("Start"), say("From the beginning") if is_new else say("Where we are on paper")
