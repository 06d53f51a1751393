"""Announcements of who holds each seat, and who answers for it."""

from collections.abc import Mapping

from condotta.club.announcements.base import Announcement
from condotta.kernel.state import Setup
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import Phrase, Words, say


def role_name(seat_names: Mapping[Seat, str], role: str) -> Words:
    if role in seat_names:
        return seat_names[role]
    return say("Organiser") if role == ORGANISER else say("Spectators")


class AnsweredFor(Announcement, tag="answered_for"):
    wording = say("The organiser answers for {name}.")
    seat: Seat


class SeatOpened(Announcement, tag="seat_opened"):
    wording = say("The organiser sits in for {name}, and sees that seat's secrets.")
    seat: Seat


class SeatLeft(Announcement, tag="seat_left"):
    wording = say("The organiser no longer sits in for {name}.")
    seat: Seat


class LinkReissued(Announcement, tag="link_reissued"):
    role: str

    def sentence(self, setup: Setup) -> Phrase:
        name = role_name(setup.seat_names, self.role)
        return say(
            "A new link is issued, and the old one stops working, with its calendar address:"
            " {name}.",
            name=name,
        )


class BotSeated(Announcement, tag="bot_seated"):
    seat: Seat
    bot: str

    @property
    def wording(self) -> Phrase:
        if self.bot:
            return say("A bot now plays {name}.")
        return say("{name} is played by a person again.")


class SeatHandedOver(Announcement, tag="seat_handed_over"):
    seat: Seat
    player: str
    """Blank when it goes back to a player whose name was never given."""

    @property
    def wording(self) -> Phrase:
        if not self.player:
            return say("{name} goes back to its first player, with a new link.")
        return say("{player} now plays {name}, with a new link.")


class AllSeatsOpened(Announcement, tag="secrets_opened"):
    wording = say("The organiser opens the secrets, and can see all that every seat sees.")


class AllSeatsLeft(Announcement, tag="secrets_closed"):
    wording = say("The organiser closes the secrets, and sits in for nobody.")


class SharedDeviceStarted(Announcement, tag="passing_started"):
    wording = say("The organiser passes one device round. Whoever holds it can open any seat.")


class SharedDeviceStopped(Announcement, tag="passing_stopped"):
    wording = say("The organiser stops passing the device round.")


class OrdersChanged(Announcement, tag="standing_orders_changed"):
    """For the seat alone."""

    by_organiser: bool

    @property
    def wording(self) -> Phrase:
        if self.by_organiser:
            return say("The organiser changes your standing orders.")
        return say("You change your standing orders.")


class OrderAnswered(Announcement, tag="standing_order_answered"):
    """For the seat alone. What the answer did follows in the log."""

    rolled: bool

    @property
    def wording(self) -> Phrase:
        if self.rolled:
            return say("The server rolls for you, by your standing order.")
        return say("A standing order answers for you.")
