"""Every change to a game goes through here: one transaction, and then a word to who must know."""

import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from condotta.club import log
from condotta.club.announcements import Announcement
from condotta.club.models import EVERYBODY, Entry, Game, Line, Play, Role, audience_of, reaches
from condotta.kernel import saves
from condotta.kernel.errors import IllegalAnswer, StaleQuestion
from condotta.kernel.game import News
from condotta.kernel.questions import Question
from condotta.kernel.values import Json

game_changed = Signal()
"""Sent with `game_id` once a change is safely on disk."""

# SQLite has one writer. Queuing here is fair and cheap; its own busy-wait is neither.
_writer = threading.RLock()


class Replay(NamedTuple):
    """An old answer applied afresh, and the game after it."""

    entry: Entry
    news: News
    play: Play


@contextmanager
def writing() -> Iterator[None]:
    with _writer, transaction.atomic():
        yield


@contextmanager
def changing(game_id: str) -> Iterator["Ledger"]:
    with writing():
        ledger = Ledger(Game.objects.select_for_update().get(id=game_id))
        yield ledger
        ledger.close()


def notify(game_id: str) -> None:
    transaction.on_commit(lambda: game_changed.send(Game, game_id=game_id))


def replay(play: Play, pool: list[Entry]) -> tuple[list[Replay], list[Entry]]:
    """Apply each answer when its question opens, if it is still legal. Returns those left too."""
    replays, waiting = [], list(pool)
    while found := next(filter(None, (_try(play, entry) for entry in waiting)), None):
        replays.append(found)
        waiting.remove(found.entry)
        play = found.play
    return replays, waiting


def _try(play: Play, entry: Entry) -> Replay | None:
    play = play.clone()
    try:
        news = play.answer(play.question(entry.question), msgspec.json.decode(entry.value))
    except IllegalAnswer:
        return None
    return Replay(entry, news, play)


def compress(play: Play) -> bytes:
    return zlib.compress(saves.snapshot(play))


class Ledger:
    """One open transaction on one game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.play = game.open()
        self._before = self.play.clone()
        self._audiences: set[str] = set()

    def answer(self, question: Question, value: Json, by: str, key: str = "") -> None:
        entry = Entry(
            game=self.game,
            seat=question.seat,
            by=by,
            question=question.id,
            key=key,
            audience=EVERYBODY,
        )
        news = self.play.answer(question, value)
        entry.value = msgspec.json.encode(value).decode()
        if not question.blocking and all(notice.audience is not None for notice in news):
            heard = {seat for notice in news for seat in notice.audience or ()}
            entry.audience = audience_of({question.seat, *heard})
        self._append(entry, self.play)
        self._write(log.lines_for(entry, news))
        pool = list(self.game.entries.filter(status=Entry.Status.WAITING).defer("snapshot"))
        self.adopt(*replay(self.play, pool))

    def rewind(self, to: Entry) -> None:
        self.game.head, self.play = to, self.game.open(to)

    def adopt(self, replays: list[Replay], left: list[Entry]) -> None:
        """A replayed answer whose events are unchanged keeps its lines, so nobody sees a thing."""
        for old, news, play in replays:
            new = Entry(
                game=self.game,
                seat=old.seat,
                by=old.by,
                question=old.question,
                value=old.value,
                audience=old.audience,
            )
            self._append(new, play)
            lines = log.lines_for(new, news)
            if log.same_story(old.lines.filter(void=False), lines):
                old.lines.filter(void=False).update(entry=new)
            else:
                self._write(lines)
            self.set_aside(old, Entry.Status.VOID)
        for entry in left:
            refused = self._is_open(entry.question)
            self.set_aside(entry, Entry.Status.VOID if refused else Entry.Status.WAITING)

    def set_aside(self, entry: Entry, status: Entry.Status) -> None:
        standing = entry.lines.filter(void=False)
        self._audiences.update(standing.values_list("audience", flat=True))
        standing.update(void=True)
        Entry.objects.filter(id=entry.id).update(status=status)

    def announce(self, announcement: Announcement, audience: str = EVERYBODY) -> None:
        log.announce(self.game, announcement, audience)
        self._audiences.add(audience)

    def close(self) -> None:
        """Only those for whom something changed are told, or a ping would betray a secret."""
        self.game.over = self.play.over
        self.game.save()
        if changed := [role.id for role in self.game.roles.all() if self._changed_for(role)]:
            Role.objects.filter(id__in=changed).update(revision=F("revision") + 1)
            notify(self.game.id)

    def _changed_for(self, role: Role) -> bool:
        if any(reaches(audience, role.name) for audience in self._audiences):
            return True
        moved = self.play.position is not self._before.position
        return moved and _sight(self._before, role) != _sight(self.play, role)

    def _append(self, entry: Entry, play: Play) -> None:
        entry.snapshot = compress(play)
        entry.save()
        self.game.head, self.play = entry, play

    def _write(self, lines: list[Line]) -> None:
        Line.objects.bulk_create(lines)
        self._audiences.update(line.audience for line in lines)

    def _is_open(self, question_id: str) -> bool:
        try:
            self.play.question(question_id)
        except StaleQuestion:
            return False
        return True


def _sight(play: Play, role: Role) -> tuple[object, ...]:
    questions = [question.id for question in play.questions(role.name)]
    return play.waiting_for(), questions, play.view(role.seat)
