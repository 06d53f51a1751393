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
        return say(
            "A new link is issued, and the old one stops working, with its calendar address:"
            " {name}.",
            name=name,
        )


class BotSeated(Event[Any], tag="bot_seated"):
    clause = ""
    seat: Seat
    bot: str

    def sentence(self, setup: Setup) -> Phrase:
        name = setup.seat_names[self.seat]
        if self.bot:
            return say("A bot now plays {name}.", name=name)
        return say("{name} is played by a person again.", name=name)


class SeatHandedOver(Event[Any], tag="seat_handed_over"):
    clause = ""
    seat: Seat
    player: str
    """Blank when it goes back to a player whose name was never given."""

    def sentence(self, setup: Setup) -> Phrase:
        name = setup.seat_names[self.seat]
        if not self.player:
            return say("{name} goes back to its first player, with a new link.", name=name)
        return say("{player} now plays {name}, with a new link.", player=self.player, name=name)


class SecretsOpened(Event[Any], tag="secrets_opened"):
    clause = ""

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser opens the secrets, and can see all that every seat sees.")


class SecretsClosed(Event[Any], tag="secrets_closed"):
    clause = ""

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser closes the secrets, and sits in for nobody.")


class PassingStarted(Event[Any], tag="passing_started"):
    clause = ""

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser passes one device round. Whoever holds it can open any seat.")


class PassingStopped(Event[Any], tag="passing_stopped"):
    clause = ""

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser stops passing the device round.")


class OrdersChanged(Event[Any], tag="standing_orders_changed"):
    """For the seat alone."""

    clause = ""
    by_organiser: bool

    def sentence(self, setup: Setup) -> Phrase:
        if self.by_organiser:
            return say("The organiser changes your standing orders.")
        return say("You change your standing orders.")


class OrderAnswered(Event[Any], tag="standing_order_answered"):
    """For the seat alone. What the answer did follows in the log."""

    clause = ""
    rolled: bool

    def sentence(self, setup: Setup) -> Phrase:
        if self.rolled:
            return say("The server rolls for you, by your standing order.")
        return say("A standing order answers for you.")
