"""A warband as the standings show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.records import Award
from condotta.games.mordheim.rules.setup import Area
from condotta.games.mordheim.rules.view import View, WarbandView
from condotta.games.mordheim.rules.warbands.injuries import INJURY_NAMES
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.profiles import STAT_NAMES
from condotta.games.mordheim.rules.warbands.roster import Item as Gear
from condotta.games.mordheim.rules.warbands.roster import Warrior
from condotta.kernel.words import Phrase, Words, say, say_counted
from condotta.web.game.sides import Side
from condotta.web.middleware.language import in_words

_INITIALS: Final = say("M WS BS S T W I A Ld")
_STATUSES: Final = {"joining": say("Joining"), "leaving": say("Leaving"), "left": say("Has left")}


def priced(item: Gear) -> Phrase:
    return say("{item} ({price} gc)", item=item.words, price=item.price)


@dataclass
class RosterRow:
    warrior: Warrior
    leads: bool

    @property
    def name(self) -> Words:
        return words.times(self.warrior.count, self.warrior.name.words)

    @property
    def profile(self) -> list[tuple[str, Phrase, int]]:
        """Under the initials that the rulebook has in the reader's language."""
        initials, values = in_words(_INITIALS).split(), self.warrior.profile
        stats = zip(initials, STAT_NAMES.items(), strict=True)
        return [(short, name, values[stat]) for short, (stat, name) in stats]

    @property
    def notes(self) -> Iterator[Words]:
        warrior = self.warrior
        yield from map(priced, warrior.gear)
        yield from (skill or say("a skill") for skill in warrior.skills)
        yield from filter(None, [warrior.skill_lists])
        yield from (INJURY_NAMES[injury] for injury in warrior.injuries)
        if warrior.infiltrates:
            yield say("Infiltrates")
        if warrior.misses:
            yield say_counted("misses {count} game", "misses {count} games", warrior.misses)


@dataclass
class WarbandSheet:
    place: int
    side: Side
    warband: WarbandView
    holdings: list[tuple[Area, int]]
    awards: list[Award]
    last_turn: bool

    @property
    def status(self) -> Phrase | None:
        if self.warband.status == "joining" and self.last_turn:
            return say("Too late to join")
        return _STATUSES.get(self.warband.status)

    @property
    def kind(self) -> Phrase:
        return KINDS[self.warband.kind].name

    @property
    def lines(self) -> list[RosterRow]:
        """Heroes, then henchmen, then hired swords."""
        roster = self.warband.roster
        ranks = ("hero", "henchmen", "hired_sword")
        ranked = sorted(roster.warriors, key=lambda warrior: ranks.index(warrior.rank))
        return [RosterRow(warrior, warrior.id == roster.leader) for warrior in ranked]

    @property
    def treasury(self) -> list[Words]:
        roster = self.warband.roster
        return [words.crowns(roster.gold), words.shards(roster.shards), *map(priced, roster.stash)]


def warband_sheets(view: View, places: list[tuple[int, Side, int]]) -> list[WarbandSheet]:
    return [
        WarbandSheet(
            place,
            side,
            view.warbands[side.seat],
            [
                (area, area.worth(view.warbands[side.seat].kind))
                for area in view.areas
                if view.holders.get(area.id) == side.seat
            ],
            [award for award in view.awards if award.seat == side.seat],
            view.turn == view.options.turns,
        )
        for place, side, _ in places
    ]
