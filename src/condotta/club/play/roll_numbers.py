"""In a game begun in format 1, only a number tells apart one seat's rolls of a kind.

A correction that removes one roll would hand its number, and so its dice, to the next. So an answer
that is played again skips to the numbers that its rolls had.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from condotta.club.models import Entry, Play
from condotta.club.play import log
from condotta.kernel.events import DiceRolled


def keep_for_rolls_made(play: Play, entry: Entry) -> None:
    """Call it before the entry is played again."""
    if not play.position.names_occasions:
        events = (log.read(entry.game, line) for line in entry.lines.all())
        _skip_to(play, (each.roll for each in events if isinstance(each, DiceRolled)))


def keep_for_rolls_asked(before: Play, play: Play, entry: Entry) -> None:
    """Call it afterwards: real dice are asked for by one entry, and typed in the next."""
    if not play.position.names_occasions and (new := {*_asked(play)} - {*_asked(before)}):
        old = _asked(entry.game.open(entry))
        _skip_to(play, (old[key] for key in new if key in old))


def _asked(play: Play) -> dict[str, str]:
    return {each.key: each.id for each in play.questions() if each.step.kind == "throw"}


def _skip_to(play: Play, roll_ids: Iterable[str]) -> None:
    numbers: dict[str, list[int]] = {}
    for roll_id in roll_ids:
        key, _, number = roll_id.rpartition(":")
        numbers.setdefault(key, []).append(int(number))
    repeats = play.position.repeats
    skipped = {key: min(had) for key, had in numbers.items() if min(had) > repeats.get(key, 0)}
    if skipped:
        play.position = replace(play.position, repeats=repeats | skipped)
