"""Who sits where, and who answers for whom."""

from collections.abc import Mapping
from typing import Any

from condotta.kernel.events import Event
from condotta.kernel.state import Setup
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import Phrase, Words, say


def role_name(seat_names: Mapping[Seat, str], role: str) -> Words:
    if role in seat_names:
        return seat_names[role]
    return say("Organiser") if role == ORGANISER else say("Spectators")


class AnsweredFor(Event[Any], tag="answered_for"):
    clause = ""
    seat: Seat

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser answers for {name}.", name=setup.seat_names[self.seat])


class SeatOpened(Event[Any], tag="seat_opened"):
    clause = ""
    seat: Seat

    def sentence(self, setup: Setup) -> Phrase:
        name = setup.seat_names[self.seat]
        return say("The organiser sits in for {name}, and sees that seat's secrets.", name=name)


class SeatLeft(Event[Any], tag="seat_left"):
    clause = ""
    seat: Seat

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser no longer sits in for {name}.", name=setup.seat_names[self.seat])


class LinkReissued(Event[Any], tag="link_reissued"):
    clause = ""
    role: str

    def sentence(self, setup: Setup) -> Phrase:
        name = role_name(setup.seat_names, self.role)
        return say("A new link is issued, and the old one stops working: {name}.", name=name)


class BotSeated(Event[Any], tag="bot_seated"):
    clause = ""
    seat: Seat
    bot: str

    def sentence(self, setup: Setup) -> Phrase:
        name = setup.seat_names[self.seat]
        if self.bot:
            return say("A bot now plays {name}.", name=name)
        return say("{name} is played by a person again.", name=name)
