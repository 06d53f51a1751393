"""Which rolls are of battle dice, and the dice of the latest fight."""

from collections.abc import Iterable
from typing import Any, Final

from condotta.kernel.events import Event
from condotta.rulesets.baltic.events.combat import Attacked, AttackedFromRear, Shot, Struck
from condotta.rulesets.baltic.troops import FACES
from condotta.rulesets.baltic.words import FACE_NAMES
from condotta.web.screens import Mark

BATTLE_DIE: Final = {
    face: Mark(f"battle-die-{number}", FACE_NAMES[face]) for number, face in enumerate(FACES, 1)
}
_NUMBERED_ROLLS: Final = {"roll_off", "roll_for_terrain", "roll_for_works"}


def marks_of(roll: str) -> list[Mark]:
    """A roll's id names its chapter, and then its step."""
    return [] if roll.split(":")[1] in _NUMBERED_ROLLS else list(BATTLE_DIE.values())


def latest_blows(events: Iterable[Event[Any]]) -> list[Struck]:
    blows: list[Struck] = []
    for event in events:
        if isinstance(event, Shot | Attacked | AttackedFromRear):
            blows = []
        elif isinstance(event, Struck):
            blows.append(event)
    return blows
