"""Announcements about deadlines and battle dates. Times are in the game's time zone."""

from datetime import datetime, time

from condotta.club.announcements.base import Announcement
from condotta.club.announcements.seats import role_name
from condotta.club.deadlines.time_zones import moment_in_words
from condotta.kernel.state import Setup
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say, say_counted


def in_days(count: int) -> Phrase:
    return say_counted("{count} day", "{count} days", count)


class DeadlineRuleSet(Announcement, tag="deadlines_ruled"):
    rule: str
    answer_days: int
    battle_days: int
    hour: time

    @property
    def wording(self) -> Phrase:
        if self.rule == "none":
            return say("The organiser sets no deadlines.")
        if self.rule == "rulebook":
            return say("The organiser keeps to the deadlines in the rules.")
        return say(
            "The organiser allows {answer} for an answer and {battle} for a table battle, until "
            "{hour}.",
            answer=in_days(self.answer_days),
            battle=in_days(self.battle_days),
            hour=self.hour.strftime("%H:%M"),
        )


class ExpiryRuleSet(Announcement, tag="expiry_ruled"):
    automatic: bool

    @property
    def wording(self) -> Phrase:
        if self.automatic:
            return say("When a deadline passes, the defaults apply by themselves.")
        return say("When a deadline passes, the organiser decides what to do.")


class ZoneChanged(Announcement, tag="zone_changed"):
    wording = say("Hours are now those of {zone}.")
    zone: str


class DeadlineMoved(Announcement, tag="deadline_moved"):
    concerns = ("seats",)

    seats: tuple[Seat, ...]
    due: datetime

    @property
    def wording(self) -> Phrase:
        return say("The organiser gives {names} until {moment}.", moment=moment_in_words(self.due))


class DeadlinePassed(Announcement, tag="deadline_passed"):
    wording = say("The deadline passes for {names}.")

    seats: tuple[Seat, ...]


class DefaultsApplied(Announcement, tag="defaults_fell_due"):
    concerns = ("seats",)
    wording = say("The defaults apply for {names}.")

    seats: tuple[Seat, ...]


class DeadlinesPaused(Announcement, tag="deadlines_paused"):
    wording = say("The organiser pauses the deadlines.")


class DeadlinesResumed(Announcement, tag="deadlines_resumed"):
    wording = say("The deadlines run again.")


class BattleDated(Announcement, tag="battle_dated"):
    role: str
    sides: tuple[Seat, ...]
    date: datetime | None

    def sentence(self, setup: Setup) -> Phrase:
        if self.date is None:
            phrase = say("{name}: the battle between {sides} no longer has a date.")
        else:
            phrase = say("{name}: {sides} meet on {moment}.", moment=moment_in_words(self.date))
        return self.filled(setup, phrase.about(name=role_name(setup.seat_names, self.role)))
