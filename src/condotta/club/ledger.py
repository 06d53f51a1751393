"""Every change to a game goes through here: one transaction, and then a word to who must know."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from condotta.club import log
from condotta.club.locks import writing as writing
from condotta.club.models import EVERYBODY, Entry, Game, Line, Play, Role, reaches
from condotta.club.pool import Replay, is_open, replay
from condotta.club.sight import witnesses
from condotta.kernel import saves
from condotta.kernel.events import Event
from condotta.kernel.questions import Question
from condotta.kernel.values import ORGANISER, Json

game_changed = Signal()
"""Sent with `game_id` once a change is safely on disk."""

ledger_closing = Signal()
"""Sent with `ledger` inside the transaction of a change, for what must be stored along with it."""


@contextmanager
def changing(game_id: str) -> Iterator["Ledger"]:
    with writing(game_id):
        ledger = Ledger(Game.objects.select_for_update().get(id=game_id))
        yield ledger
        ledger.close()


def notify(game_id: str) -> None:
    transaction.on_commit(lambda: game_changed.send(Game, game_id=game_id))


def ping(game_id: str, names: Iterable[str]) -> None:
    """Have the pages of these roles, and of no others, fetched again."""
    if Role.objects.filter(game_id=game_id, name__in=names).update(revision=F("revision") + 1):
        notify(game_id)


def compress(play: Play) -> bytes:
    return zlib.compress(saves.snapshot(play))


class Ledger:
    """One open transaction on one game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.play = game.open()
        self.before = self.play.clone()
        self.corrected = False
        """Whether the game has been wound back, so that `before` is no longer part of its past."""
        self._audiences: set[str] = set()

    def answer(self, question: Question, value: Json, by: str, key: str = "") -> None:
        play = self.play.clone()
        news = play.answer(question, value)
        announced = by == ORGANISER and question.seat != ORGANISER
        entry = Entry(
            game=self.game,
            seat=question.seat,
            by=by,
            question=question.id,
            value=msgspec.json.encode(value).decode(),
            key=key,
            chapter=self.play.position.chapter,
            audience=EVERYBODY if announced else witnesses(self.play, play, news, question.seat),
        )
        self._append(entry, play)
        self._audiences.add(entry.audience)
        self._write(log.lines_for(entry, news))
        self.drain_pool()

    def rewind(self, to: Entry) -> None:
        self.game.head, self.play, self.corrected = to, self.game.open(to), True

    def drain_pool(self) -> None:
        pool = self.game.entries.filter(status=Entry.Status.WAITING).defer("snapshot")
        self.adopt(*replay(self.play, pool))

    def adopt(self, replays: list[Replay], left: list[Entry]) -> None:
        """Each event that is unchanged keeps its line, so that its readers notice nothing."""
        for old, news, play in replays:
            new = Entry(
                game=self.game,
                seat=old.seat,
                by=old.by,
                question=old.question,
                value=old.value,
                audience=old.audience,
                chapter=self.play.position.chapter,
            )
            self._append(new, play)
            kept, fresh = log.compare(old.lines.filter(void=False), log.lines_for(new, news))
            Line.objects.filter(id__in=[line.id for line in kept]).update(entry=new)
            self._write(fresh)
            self.set_aside(old, Entry.Status.VOID)
        for entry in left:
            if is_open(self.play, entry.question):
                self.set_aside(entry, Entry.Status.VOID)
            elif entry.status != Entry.Status.WAITING:
                self.set_aside(entry, Entry.Status.WAITING)

    def set_aside(self, entry: Entry, status: Entry.Status) -> None:
        standing = entry.lines.filter(void=False)
        self._audiences.update(standing.values_list("audience", flat=True))
        standing.update(void=True)
        Entry.objects.filter(id=entry.id).update(status=status)

    def announce(self, announcement: Event[Any], audience: str = EVERYBODY) -> None:
        log.announce(self.game, announcement, audience)
        self._audiences.add(audience)

    def close(self) -> None:
        """Only those for whom something changed are told, or a ping would betray a secret."""
        if self.play.position is not self.before.position and EVERYBODY not in self._audiences:
            self._audiences.add(witnesses(self.before, self.play))
        if not self._audiences:
            return
        self.game.over = self.play.over
        self.game.save()
        for joiner in self.play.seats[len(self.before.seats) :]:
            self.game.roles.get_or_create(name=joiner)
        ledger_closing.send(Ledger, ledger=self)
        names = self.game.roles.values_list("name", flat=True)
        ping(self.game.id, [n for n in names if any(reaches(each, n) for each in self._audiences)])

    def _append(self, entry: Entry, play: Play) -> None:
        entry.snapshot = compress(play)
        entry.save()
        self.game.head, self.play = entry, play

    def _write(self, lines: list[Line]) -> None:
        Line.objects.bulk_create(lines)
        self._audiences.update(line.audience for line in lines)
