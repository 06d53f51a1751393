"""One device that all the players share. It is open to one seat at a time, or to none."""

import re
from typing import Final

from condotta.club.announcements.devices import WrongPin
from condotta.club.announcements.seats import SharedDeviceStarted, SharedDeviceStopped
from condotta.club.errors import Declined
from condotta.club.models import Game, Role
from condotta.club.models.absence import SharedDevice
from condotta.club.play.changes import changing
from condotta.club.seats import devices, links
from condotta.club.seats.assignments import NOT_A_SEAT, has_shared_device, seats_of, sit_in_for_all
from condotta.kernel.values import Seat
from condotta.kernel.words import say

PIN: Final = re.compile(r"[0-9]{4,12}")


def start(game: Game, pin: str) -> None:
    if not PIN.fullmatch(pin):
        raise Declined(say("Choose a PIN of 4 to 12 digits."))
    with changing(game.id) as change:
        if not has_shared_device(game.id):
            sit_in_for_all(game, opened=False)
            SharedDevice.objects.create(game=game, pin=links.pin_signature(game.id, pin))
            change.announce(SharedDeviceStarted())


def check_pin(game: Game, pin: str) -> None:
    """Everybody is told of a wrong one, so that nobody can go on guessing unseen."""
    right = ("", links.pin_signature(game.id, pin))
    if SharedDevice.objects.filter(game=game).exclude(pin__in=right).exists():
        with changing(game.id) as change:
            change.announce(WrongPin())
        raise Declined(say("That is not the PIN. The organiser can also stop from another device."))


def stop(game: Game) -> None:
    with changing(game.id) as change:
        if has_shared_device(game.id):
            SharedDevice.objects.filter(game=game).delete()
            seats_of(game).update(opened=False)
            change.announce(SharedDeviceStopped())


def hand_to(game: Game, seat: Seat, browser_id: str) -> None:
    """Only the seat's player is told: it could betray a deal to the others."""
    with changing(game.id):
        if not has_shared_device(game.id):
            raise Declined(say("The device is no longer shared."))
        if seat not in seats_of(game).filter(bot="").values_list("name", flat=True):
            raise Declined(NOT_A_SEAT)
        if not devices.is_open_on(role := game.roles.get(name=seat), browser_id):
            seats_of(game).update(opened=False)
            seats_of(game).filter(name=seat).update(opened=True)
            devices.open_on_shared_device(role, browser_id)


def cover(game_id: str) -> None:
    opened = Role.objects.filter(game_id=game_id, opened=True, game__shared_device__isnull=False)
    if opened.exists():
        with changing(game_id):
            opened.update(opened=False)
