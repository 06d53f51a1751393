"""The past as the organiser knows it: the same public log, with as few secrets as will give it.

A preview played on the true past would betray them. A vassal's declaration of war is void and
stays unread; but amend away his defeat, and the preview would show the war.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from condotta.club import log, pool
from condotta.club.mending.points import live
from condotta.club.models import EVERYBODY, Entry, Game, Line, Play, reaches
from condotta.kernel.questions import Question
from condotta.kernel.values import encode


class Told(NamedTuple):
    entry: Entry
    lines: list[Line]
    before: Callable[[], Play]

    @property
    def asked(self) -> Question | None:
        return None if self.entry.is_edit else self.before().question(self.entry.question)


def public_past(game: Game, eyes: Collection[str]) -> list[Told]:
    """`eyes` are the roles whose secrets the organiser may see."""
    past = _true_past(game)
    secrets = [told.entry.id for told in past if _holds_a_secret(told, eyes)]
    return _without(past, secrets, eyes)


def is_known(audience: str, eyes: Iterable[str]) -> bool:
    return any(reaches(audience, role) for role in eyes)


def public(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if line.audience == EVERYBODY]


def _true_past(game: Game) -> list[Told]:
    lines = defaultdict(list)
    for line in game.lines.filter(void=False, entry__isnull=False):
        lines[line.entry_id].append(line)
    return [
        Told(entry, lines[entry.id], cache(partial(game.open, previous)))
        for previous, entry in pairwise(live(game))
    ]


def _holds_a_secret(told: Told, eyes: Collection[str]) -> bool:
    if not is_known(told.entry.audience, eyes):
        return True
    if told.entry.seat in eyes or all(is_known(line.audience, eyes) for line in told.lines):
        return False
    return (asked := told.asked) is not None and encode(asked.default).decode() != told.entry.value


def _without(past: list[Told], secrets: Sequence[int], eyes: Collection[str]) -> list[Told]:
    """Many at a time where that works, since each try plays the rest of the game again."""
    if not secrets:
        return past
    if (retold := _retell(past, secrets, eyes)) is not None:
        return retold
    if half := len(secrets) // 2:
        return _without(_without(past, secrets[:half], eyes), secrets[half:], eyes)
    return past


def _retell(past: list[Told], secrets: Collection[int], eyes: Collection[str]) -> list[Told] | None:
    """With each of those left out, or made passive; `None` if anybody could have told."""
    start = next((n for n, told in enumerate(past) if told.entry.id in secrets), None)
    if start is None:
        return past
    retold, play = past[:start], past[start].before()
    for entry, lines, _ in past[start:]:
        known, scrubbed = is_known(entry.audience, eyes), entry.id in secrets
        again = _again(play, entry, passively=scrubbed) if known or not scrubbed else None
        if again is None:
            if known:
                return None
            continue
        said = log.lines_for(again.entry, again.news)
        if _events(said) != _events(lines):
            return None
        retold.append(Told(again.entry, said, play.clone))
        play = again.play
    return retold


def _again(play: Play, entry: Entry, *, passively: bool) -> pool.Replay | None:
    """By its question's key: with a secret deal gone, the next one has a lower count."""
    entry = copy(entry)
    if entry.is_edit:
        return pool.apply(play, entry, None)
    key = entry.question.rpartition(":")[0]
    if (question := next((q for q in play.questions(entry.seat) if q.key == key), None)) is None:
        return None
    entry.question = question.id
    if passively:
        entry.value = encode(question.default).decode()
    return pool.apply(play, entry, question)


def _events(lines: Iterable[Line]) -> Counter[str]:
    return Counter(line.event for line in public(lines))
