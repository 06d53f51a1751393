"""What all announcements share."""

from typing import ClassVar

from condotta.kernel.events import Event
from condotta.kernel.state import Setup


class Announcement(Event[Setup]):
    clause = ""
    blanks: ClassVar[dict[str, str]] = {"name": "seat", "names": "seats"}
