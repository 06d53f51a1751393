"""What the organiser and the players do outside the rules. It goes in the same log."""

from collections.abc import Mapping
from typing import Any, TypeAlias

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


class TakenBack(Event[Any], tag="taken_back"):
    clause = ""
    role: str

    def sentence(self, setup: Setup) -> Phrase:
        if self.role == ORGANISER:
            return say("The organiser takes back an answer.")
        return say("{name} takes back an answer.", name=setup.seat_names[self.role])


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


class GameClosed(Event[Any], tag="game_closed"):
    clause = ""
    dice_secret: str

    def sentence(self, setup: Setup) -> Phrase:
        return say("The organiser closes the game, and publishes the secret of its dice.")


Announcement: TypeAlias = (
    AnsweredFor | SeatOpened | SeatLeft | TakenBack | LinkReissued | BotSeated | GameClosed
)
