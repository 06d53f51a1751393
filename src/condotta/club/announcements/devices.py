"""Announcements about a seat's devices. All but a wrong PIN go to its player alone."""

from datetime import datetime
from typing import Final

from condotta.club.announcements.base import Announcement
from condotta.club.deadlines.time_zones import moment_in_words
from condotta.kernel.words import Phrase, Words, say

_KINDS: Final = {
    "browser": say("An unknown browser"),
    "program": say("A program that uses the API"),
    "calendar": say("A calendar"),
    "shared": say("The device that is passed round"),
}


def device_name(kind: str, software: str, system: str) -> Words:
    if not software:
        return _KINDS[kind]
    name: Words = software
    if system not in ("", software):
        name = say("{software} on {system}", software=software, system=system)
    return name if kind == "browser" else say("{kind} ({name})", kind=_KINDS[kind], name=name)


class DeviceSignedIn(Announcement, tag="device_arrived"):
    kind: str
    software: str
    system: str
    when: datetime

    @property
    def wording(self) -> Phrase:
        return say(
            "{device} opens your seat: {moment}.",
            device=device_name(self.kind, self.software, self.system),
            moment=moment_in_words(self.when),
        )


class TooManyDevices(Announcement, tag="too_many_devices"):
    wording = say(
        "So many devices have your link that no more are listed. Sign out the other devices."
    )


class OthersSignedOut(Announcement, tag="others_shut_out"):
    software: str
    system: str
    when: datetime

    @property
    def wording(self) -> Phrase:
        return say(
            "{device} signs out the other devices: {moment}. The old link and its calendar "
            "address stop working.",
            device=device_name("browser", self.software, self.system),
            moment=moment_in_words(self.when),
        )


class EmailRemoved(Announcement, tag="email_removed"):
    """It does not name the address, since a substitute inherits the log."""

    wording = say("Notices by email stop, since the address came from another device.")


class WrongPin(Announcement, tag="wrong_pin"):
    wording = say("A wrong PIN is typed on the device that is passed round.")
