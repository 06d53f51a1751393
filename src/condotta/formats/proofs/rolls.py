"""The checks of a log's rolls that need no rules."""

from collections import Counter
from collections.abc import Iterator

from condotta.formats.proofs.history import History
from condotta.kernel.dice import Dice, roll_named
from condotta.kernel.names import quoted


def wrong_faces(history: History) -> Iterator[str]:
    """Rolls that a correction made void are checked too."""
    for roll in history.rolls:
        dice = Dice(len(roll.faces), max(roll.sides, 1))
        if not roll.typed and roll_named(history.dice, roll.roll, dice, roll.names) != roll.faces:
            yield f"the roll {quoted(roll.roll, 200)} does not follow from the secret"


def miscounted(history: History) -> Iterator[str]:
    """Rolls for the same thing are numbered from 0, so a repeat or a gap shows.

    A roll that a correction made void may leave a gap among those that stand.
    """
    ids = Counter(line.roll.roll for line in history.lines if line.roll and not line.void)
    for roll_id, times in ids.items():
        if times > 1:
            yield f"the roll {quoted(roll_id, 200)} is in the log more than once"
    made = {roll.roll for roll in history.rolls}
    for key, count in Counter(roll_id.rpartition(":")[0] for roll_id in ids).items():
        if missing := [each for n in range(count) if (each := f"{key}:{n}") not in made]:
            yield f"the roll {quoted(missing[0], 200)} is missing from the log"
