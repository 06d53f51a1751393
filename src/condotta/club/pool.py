"""Answers given before a correction. Each applies again when its question opens, in any order."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from condotta.club.models import Entry, Play
from condotta.kernel.errors import IllegalAnswer, StaleQuestion
from condotta.kernel.game import News


class Replay(NamedTuple):
    """An old answer applied afresh, and the game after it."""

    entry: Entry
    news: News
    play: Play


def replay(play: Play, pool: Iterable[Entry]) -> tuple[list[Replay], list[Entry]]:
    """The answers that apply, and those left: not asked for, or no longer legal."""
    replays, left = [], list(pool)
    while found := next(filter(None, (_try(play, entry) for entry in left)), None):
        replays.append(found)
        left.remove(found.entry)
        play = found.play
    return replays, left


def is_open(play: Play, question_id: str) -> bool:
    try:
        play.question(question_id)
    except StaleQuestion:
        return False
    return True


def _try(play: Play, entry: Entry) -> Replay | None:
    play = play.clone()
    try:
        news = play.answer(play.question(entry.question), msgspec.json.decode(entry.value))
    except IllegalAnswer:
        return None
    return Replay(entry, news, play)
