"""Which rolls are of battle dice, and the dice of the latest fight."""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from condotta.games.baltic.rules.armies.troops import FACES
from condotta.games.baltic.rules.combat.events import Attacked, AttackedFromRear, Shot, Struck
from condotta.games.baltic.rules.explained_sums import total
from condotta.games.baltic.rules.words import FACE_NAMES
from condotta.games.baltic.web.counters import Counter
from condotta.kernel.dice import Dice
from condotta.kernel.engine.questions import Question
from condotta.kernel.events import Event
from condotta.kernel.steps import Throw, Thrown
from condotta.web.game.log_items import DieFace
from condotta.web.game.question_cards import Pick

BATTLE_DIE: Final = {
    face: DieFace(f"battle-die-{number}", FACE_NAMES[face]) for number, face in enumerate(FACES, 1)
}
_NUMBERED_ROLLS: Final = {"roll_off", "roll_for_terrain", "roll_for_works"}


class ShownRoll(NamedTuple):
    striker: Counter
    faces: list[DieFace]
    hits: int


def shown_roll(struck: Struck, striker: Counter) -> ShownRoll:
    return ShownRoll(striker, [BATTLE_DIE[face] for face in struck.faces], total(struck.hits))


def marks_of(roll: str) -> list[DieFace]:
    """A roll's id names its chapter, and then its step."""
    return [] if roll.split(":")[1] in _NUMBERED_ROLLS else list(BATTLE_DIE.values())


def face_picks(question: Question) -> list[Pick]:
    """A button for each face of one die. Its `group` says how it is drawn."""
    if marks := marks_of(question.id):
        return [Pick(Thrown((n,)), mark.name, group="face") for n, mark in enumerate(marks, 1)]
    sides = dice_of(question).sides
    group = "pips" if sides == 6 else "number"
    return [Pick(Thrown((n,)), n, group=group) for n in range(1, sides + 1)]


def dice_of(question: Question) -> Dice:
    assert isinstance(question.step, Throw)
    return question.step.dice(question.position.state)


def latest_rolls(events: Iterable[Event[Any]]) -> list[Struck]:
    rolls: list[Struck] = []
    for event in events:
        if isinstance(event, Shot | Attacked | AttackedFromRear):
            rolls = []
        elif isinstance(event, Struck):
            rolls.append(event)
    return rolls
