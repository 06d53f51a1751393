"""Games in mid-play, each with its next answers worked out, so that giving one is one request."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import msgspec

from condotta.formats.setups import find_setup

PLAYERS = {"impetus": 4, "mordheim": 4, "baltic": 2}


class Link(NamedTuple):
    game: str
    role: str
    token: str

    @property
    def page(self) -> str:
        return f"/games/{self.game}/{self.role}/"


class Move(NamedTuple):
    link: Link
    body: bytes


class Table(NamedTuple):
    links: list[Link]
    """The seats', then the organiser's and the spectators'."""
    moves: deque[Move]


def lay(example: str, seed: int, played: int, ahead: int, past: int = 0) -> Table:
    """`past` times as much history again is put before the `played` answers.

    It is a copy of theirs, so two games can differ in the length of their history and nothing else.
    """
    from condotta.club.play import changes, games
    from condotta.club.seats import links

    game = games.create_game(find_setup(example, PLAYERS[example]), example, seed=seed)
    game.roles.update(claimed=True)
    script = list(islice(_random_play(game.open(), Random(seed)), played + ahead))
    with changes.changing(game.id) as change:
        if past:
            _copy_history(lay(example, seed, played, 0).links[0].game, game.id, past)
        for question, value in script[:played]:
            change.answer(change.play.question(question.id), value, question.seat)
    held = {role.name: Link(game.id, role.name, links.token(role)) for role in game.roles.all()}
    moves = (
        Move(held[q.seat], msgspec.json.encode({"question": q.id, "value": value, "key": str(n)}))
        for n, (q, value) in enumerate(script[played:])
    )
    return Table(list(held.values()), deque(moves))


def _random_play(play: Any, rng: Random) -> Iterator[tuple[Any, Any]]:
    while not play.over:
        question = play.questions()[0]
        value = question.sample(rng)
        yield question, value
        play.answer(question, value)


def _copy_history(source: str, target: str, times: int) -> None:
    from condotta.club.models import Entry, Line

    for time in range(times):
        entries = list(Entry.objects.filter(game_id=source))[1:]
        by_old_id = {entry.id: entry for entry in entries}
        lines = list(Line.objects.filter(entry__in=entries))
        for entry in entries:
            entry.id, entry.game_id, entry.chapter = None, target, f"past {time} {entry.chapter}"
        Entry.objects.bulk_create(entries)
        for line in lines:
            line.id, line.game_id, line.entry_id = None, target, by_old_id[line.entry_id].id
        Line.objects.bulk_create(lines)
