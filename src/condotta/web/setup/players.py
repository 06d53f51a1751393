"""The players step: who takes part, under what name, and in what order round the table."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from django import forms

from condotta.club.drafts.seats import seat_entries, seating_of
from condotta.club.language import active_language, in_words
from condotta.club.models import Game
from condotta.kernel.names import bad_names, namesakes
from condotta.kernel.ruleset import find_ruleset
from condotta.kernel.setup_tables import Table
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rehearsal.bots import usual_bot
from condotta.web.game.sides import SHIELDS
from condotta.web.setup.forms import FormStep, StepForm, name_field, tick, title_field
from condotta.web.setup.merging import Digests, Seen, digest


class PlayerRow(NamedTuple):
    seat: Seat
    number: int
    name: forms.BoundField
    player: forms.BoundField
    bot: forms.BoundField
    extra: forms.BoundField | None = None


class PlayersForm(StepForm):
    """Each button that adds, removes or moves something is an act, done once the rest is saved."""

    template = "setup/players.html"
    hint: ClassVar[Phrase | None] = None

    def build(self) -> None:
        self.seating = seating_of(self.table)
        self.actions: dict[str, Callable[[Table], object]] = {}
        self.add("title", title_field(), say("Name of the game"), self.game.title)
        self.roles = {role.name: role for role in self.game.roles.all()}
        self.rows = [self.row(*each) for each in enumerate(seat_entries(self.table))]
        for place, group in enumerate(self.seating.groups(self.table)):
            self._offer_moves(group)
            if len(group) < self.seating.allowed[-1]:
                self.actions[f"add-{place}"] = partial(
                    self.seating.add, language=active_language(), group=place
                )

    def row(self, place: int, entry: Table) -> PlayerRow:
        seat, role = entry["seat"], self.roles[entry["seat"]]
        return PlayerRow(
            seat,
            place % SHIELDS,
            self.add(f"name-{seat}", name_field(), self.seating.label, entry["name"]),
            self.add(f"player-{seat}", name_field(required=False), say("Player"), role.player),
            self.add(f"bot-{seat}", tick(), say("Bot"), bool(role.bot)),
        )

    def _offer_moves(self, group: list[Table]) -> None:
        for place, entry in enumerate(group):
            seat = entry["seat"]
            if place:
                self.actions[f"raise-{seat}"] = partial(self.seating.move_up, seat=seat)
            if len(group) > self.seating.allowed[0]:
                self.actions[f"remove-{seat}"] = partial(self.seating.remove, seat=seat)
                self.about[f"remove-{seat}"] = entry, self.roles[seat].player

    def digests(self) -> Seen:
        """An act is about the rows as the page shows them, and all that it would remove."""
        rows = list(self.fields)
        actions = {
            act: Digests(digest((rows, self.about.get(act))), digest([])) for act in self.actions
        }
        return super().digests() | actions

    def clashes(self) -> list[str]:
        act = self.data.get("act", "")
        return [*super().clashes(), *([act] if act in self.merged.behind else [])]

    def clean(self) -> None:
        fields = {row.name.name: self.cleaned_data.get(row.name.name) for row in self.rows}
        last_with = {name: field for field, name in fields.items()}
        for error in namesakes(filter(None, fields.values())):
            self.add_error(last_with[error.values["name"]], in_words(error))

    def save(self) -> None:
        given = self.cleaned_data
        Game.objects.filter(id=self.game.id).update(title=given["title"])
        for row in self.rows:
            role = self.roles[row.seat]
            role.player = given[row.player.name]
            role.bot = usual_bot(find_ruleset(self.game.ruleset)) if given[row.bot.name] else ""
            role.save(update_fields=("player", "bot"))
        super().save()

    def change(self, table: Table) -> None:
        for entry in seat_entries(table):
            entry["name"] = self.cleaned_data[f"name-{entry['seat']}"]
        self.change_more(table)
        if act := self.actions.get(self.data.get("act", "")):
            act(table)

    def change_more(self, table: Table) -> None:
        """What only this rule set asks."""


class PlayersStep(FormStep):
    def __init__(self, form: type[PlayersForm] = PlayersForm) -> None:
        super().__init__("players", say("Players"), form)

    def owns(self, finding: Phrase, table: Table) -> bool:
        names = [entry["name"] for entry in seat_entries(table)]
        return finding in (*bad_names(names), *namesakes(names))
