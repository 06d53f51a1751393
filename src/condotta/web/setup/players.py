"""The players step: who takes part, under what name, and in what order round the table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django import forms

from condotta.club.drafts import Table, seat_entries
from condotta.club.models import Game
from condotta.club.seats import usual_bot
from condotta.kernel.names import namesakes
from condotta.kernel.values import Seat
from condotta.kernel.words import say
from condotta.rulesets.mordheim.options import LEAST_GOLD, MOST_GOLD
from condotta.web.language import in_words
from condotta.web.setup import seating
from condotta.web.setup.forms import StepForm, name_field, tick, title_field
from condotta.web.setup.merging import Digests, Seen, digest
from condotta.web.setup.tables import put
from condotta.web.sides import SHIELDS


class Row(NamedTuple):
    seat: Seat
    number: int
    name: forms.BoundField
    player: forms.BoundField
    bot: forms.BoundField
    extra: forms.BoundField | None = None


class PlayersForm(StepForm):
    """Each button that adds, removes or moves something is an act, done once the rest is saved."""

    def build(self) -> None:
        self.acts: dict[str, Callable[[Table], object]] = {}
        self.add("title", title_field(), say("Name of the game"), self.game.title)
        self.roles = {role.name: role for role in self.game.roles.all()}
        self.rows = [self._row(*each) for each in enumerate(seat_entries(self.table))]

    def _row(self, place: int, entry: Table) -> Row:
        seat, role = entry["seat"], self.roles[entry["seat"]]
        return Row(
            seat,
            place % SHIELDS,
            self.add(f"name-{seat}", name_field(), seating.NAMED[self.game.ruleset], entry["name"]),
            self.add(f"player-{seat}", name_field(required=False), say("Player"), role.player),
            self.add(f"bot-{seat}", tick(), say("Bot"), bool(role.bot)),
        )

    def offer_moves(self, rows: list[Row], fewest: int) -> None:
        for place, row in enumerate(rows):
            if place:
                self.acts[f"raise-{row.seat}"] = partial(seating.move_up, seat=row.seat)
            if len(rows) > fewest:
                self.acts[f"remove-{row.seat}"] = partial(seating.remove, seat=row.seat)
                [entry] = (each for each in seat_entries(self.table) if each["seat"] == row.seat)
                self.about[f"remove-{row.seat}"] = entry, row.player.initial

    def digests(self) -> Seen:
        """An act is about the rows as the page shows them, and all that it would remove."""
        rows = list(self.fields)
        acts = {act: Digests(digest((rows, self.about.get(act))), digest([])) for act in self.acts}
        return super().digests() | acts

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
            role.bot = usual_bot(self.game.ruleset) if given[row.bot.name] else ""
            role.save(update_fields=("player", "bot"))
        super().save()

    def change(self, table: Table) -> None:
        for entry in seat_entries(table):
            entry["name"] = self.cleaned_data[f"name-{entry['seat']}"]
        self.change_more(table)
        if act := self.acts.get(self.data.get("act", "")):
            act(table)

    def change_more(self, table: Table) -> None:
        """What only this rule set asks."""


class CampaignForm(PlayersForm):
    template = "setup/players.html"

    def build(self) -> None:
        super().build()
        self.allowed = seating.PLAYERS[self.game.ruleset]
        self.offer_moves(self.rows, self.allowed[0])
        if len(self.rows) < self.allowed[-1]:
            self.acts["add"] = seating.add_player


class WarbandsForm(CampaignForm):
    def _row(self, place: int, entry: Table) -> Row:
        gold = forms.IntegerField(min_value=LEAST_GOLD, max_value=MOST_GOLD, required=False)
        extra = self.add(f"gold-{entry['seat']}", gold, say("Starting gold"), entry.get("gold"))
        return super()._row(place, entry)._replace(extra=extra)

    def change_more(self, table: Table) -> None:
        for entry in seat_entries(table):
            put(entry, "gold", self.cleaned_data[f"gold-{entry['seat']}"])
