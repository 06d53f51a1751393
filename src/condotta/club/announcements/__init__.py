"""What the organiser and the players do outside the rules. It goes in the same log."""

from typing import Final

from condotta.club.announcements import corrections, devices, seats, timing
from condotta.kernel.ruleset import events_in

ANNOUNCEMENTS: Final = events_in(corrections, devices, seats, timing)
