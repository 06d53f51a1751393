"""Deadlines, and what is done about them. Moments keep the offset of the campaign's clock."""

from datetime import datetime, time
from typing import Any

from condotta.club.announcements.seats import role_name
from condotta.club.moments import spoken
from condotta.kernel.events import Event
from condotta.kernel.state import Setup
from condotta.kernel.values import Seat
from condotta.kernel.words import Listed, Phrase, listed, say, say_counted


def _names(setup: Setup, seats: tuple[Seat, ...]) -> Listed:
    return listed(setup.seat_names[seat] for seat in seats)


def in_days(count: int) -> Phrase:
    return say_counted("{count} day", "{count} days", count)


class DeadlinesRuled(Event[Any], tag="deadlines_ruled"):
    clause = ""
    rule: str
    answer_days: int
    battle_days: int
    hour: time

    def sentence(self, setup: Setup) -> Phrase:
        if self.rule == "none":
            return say("The organiser sets no deadlines.")
        if self.rule == "rulebook":
            return say("The organiser keeps to the deadlines in the rules.")
        return say(
            "The organiser allows {answer} for an answer and {battle} for a table battle, "
            "until {hour}.",
            answer=in_days(self.answer_days),
            battle=in_days(self.battle_days),
            hour=self.hour.strftime("%H:%M"),
        )


class ExpiryRuled(Event[Any], tag="expiry_ruled"):
    clause = ""
    automatic: bool

    def sentence(self, setup: Setup) -> Phrase:
        if self.automatic:
            return say("When a deadline passes, the defaults apply by themselves.")
        return say("When a deadline passes, the organiser decides what to do.")


class ZoneChanged(Event[Any], tag="zone_changed"):
    clause = ""
    zone: str

    def sentence(self, setup: Setup) -> Phrase:
        return say("Hours are now those of {zone}.", zone=self.zone)


class DeadlineMoved(Event[Any], tag="deadline_moved"):
    clause = ""
    concerns = ("seats",)
    seats: tuple[Seat, ...]
    due: datetime

    def sentence(self, setup: Setup) -> Phrase:
        phrase = say("The organiser gives {names} until {moment}.")
        return phrase.about(names=_names(setup, self.seats), moment=spoken(self.due))


class DeadlinePassed(Event[Any], tag="deadline_passed"):
    clause = ""
    seats: tuple[Seat, ...]

    def sentence(self, setup: Setup) -> Phrase:
        return say("The deadline passes for {names}.", names=_names(setup, self.seats))


class DefaultsFellDue(Event[Any], tag="defaults_fell_due"):
    clause = ""
    concerns = ("seats",)
    seats: tuple[Seat, ...]

    def sentence(self, setup: Setup) -> Phrase:
        return say("The defaults apply for {names}.", names=_names(setup, self.seats))


class DeadlinesPaused(Event[Any], tag="deadlines_paused"):
    clause = ""

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser pauses the deadlines.")


class DeadlinesResumed(Event[Any], tag="deadlines_resumed"):
    clause = ""

    def sentence(self, setup: Setup) -> Phrase:
        return say("The deadlines run again.")


class BattleDated(Event[Any], tag="battle_dated"):
    clause = ""
    role: str
    sides: tuple[Seat, ...]
    date: datetime | None

    def sentence(self, setup: Setup) -> Phrase:
        if self.date is None:
            phrase = say("{name}: the battle between {sides} no longer has a date.")
        else:
            phrase = say("{name}: {sides} meet on {moment}.", moment=spoken(self.date))
        name = role_name(setup.seat_names, self.role)
        return phrase.about(name=name, sides=_names(setup, self.sides))
