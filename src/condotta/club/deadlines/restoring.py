"""Restores a deadline when its turn comes back, so that an undo neither wins nor costs time."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Final

from django.db.models import Q

from condotta.club.deadlines.groups import DeadlineKey, questions_by_deadline
from condotta.club.errors import Declined
from condotta.club.models import Entry
from condotta.club.models.timing import Deadline, PastDeadline, Timetable
from condotta.club.play.changes import Change
from condotta.club.runtime import queries
from condotta.kernel.engine.questions import Question
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import say

Cause = PastDeadline.Cause

RECENTLY_ACTIVE: Final = timedelta(minutes=5)
"""Whoever has answered within this time is looking at the game."""
TOO_LATE: Final = say("That cannot be taken back: its deadline has passed.")
_COPIED: Final = ("since", "due", "state", "reminder", "interrupted", "nudged")


def is_recently_active(game_id: str, role: str, now: datetime) -> bool:
    return Entry.objects.filter(
        game_id=game_id, by=role, created__gt=now - RECENTLY_ACTIVE
    ).exists()


class PastDeadlines:
    """Reads and updates a game's ended deadlines during one change."""

    def __init__(self, change: Change, timetable: Timetable, now: datetime) -> None:
        self._change, self._timetable, self._now = change, timetable, now
        undone = change.undone
        self.undone = undone if undone and undone.by != ORGANISER else None
        """The answer that a player is taking back."""
        self.is_correction = change.corrected and self.undone is None

    def answered_under(self, key: DeadlineKey) -> PastDeadline | None:
        """The deadline that was running when the undone answer was given, if it has ended."""
        if self.undone is None:
            return None
        played = (each for each in self._of(key) if each.cause == Cause.PLAY)
        return next((each for each in played if each.ended >= self.undone.created), None)

    def carry_on(self, fresh: Deadline, asked: list[Question]) -> None:
        """Replaces a new deadline with the earlier one, if its turn has come back."""
        key = DeadlineKey(fresh.seat, fresh.fixture)
        if self.is_correction:
            self._timetable.past.filter(seat=key.seat).delete()
            return
        if old := self.answered_under(key):
            self._take_back(fresh, old)
        elif old := self._cut_short(key, asked):
            is_own = old.cause != Cause.OTHERS_UNDO
            if is_own and (key.fixture or is_recently_active(fresh.game_id, key.seat, self._now)):
                _copy(self._moved_on(old), fresh)
            else:
                self._take_the_later(fresh, old)
        if old:
            old.delete()

    def remember(
        self, ended: Mapping[DeadlineKey, Deadline], going_on: Iterable[DeadlineKey]
    ) -> None:
        """Stores the ended deadlines. A battle's has not ended while either side is awaited."""
        if self.is_correction:
            self._timetable.past.filter(~Q(fixture="") | ~Q(cause=Cause.PLAY)).delete()
            return
        battles = {each.fixture for each in going_on if each.fixture}
        ended = {o: each for o, each in ended.items() if each.due and o.fixture not in battles}
        asked = questions_by_deadline(self._change.before) if ended else {}
        turns = {key.fixture or key.seat: key for key in ended if key in asked}
        PastDeadline.objects.bulk_create(
            PastDeadline(
                timetable=self._timetable,
                seat=key.seat,
                fixture=key.fixture,
                chapter=self._change.before.position.chapter,
                asked=_last_question(asked[key]),
                ended=self._now,
                cause=self._cause(key, ended),
                **{name: getattr(ended[key], name) for name in _COPIED},
            )
            for key in turns.values()
        )

    def _cause(self, key: DeadlineKey, ended: Mapping[DeadlineKey, Deadline]) -> Cause:
        if self.undone is None:
            return Cause.PLAY
        seat = self.undone.seat
        is_own = DeadlineKey(seat, key.fixture) in ended if key.fixture else key.seat == seat
        return Cause.OWN_UNDO if is_own else Cause.OTHERS_UNDO

    def _of(self, key: DeadlineKey) -> list[PastDeadline]:
        where = """timetable_id = %s AND chapter = %s AND fixture = %s
            AND (fixture <> '' OR seat = %s) ORDER BY id"""
        values = self._timetable.pk, self._change.play.position.chapter, key.fixture, key.seat
        return queries.select(PastDeadline, where, *values)

    def _cut_short(self, key: DeadlineKey, asked: list[Question]) -> PastDeadline | None:
        """One ended by an undo, or by a request that came straight back, as from a bot."""
        past, question = self._of(key), _last_question(asked)
        recently = self._now - RECENTLY_ACTIVE
        undone = [each for each in past if each.cause != Cause.PLAY]
        just_asked = [
            e for e in past if not e.fixture and e.asked == question and e.ended > recently
        ]
        return next(reversed(undone or just_asked), None)

    def _take_back(self, fresh: Deadline, old: PastDeadline) -> None:
        assert self.undone is not None
        assert old.due is not None
        if not fresh.fixture and fresh.seat != self.undone.seat:
            self._take_the_later(fresh, old)
            return
        # The default would take the answer's place at once.
        is_automatic = self._timetable.automatic and not (fresh.fixture or old.interrupted)
        has_passed = old.due <= (self._timetable.paused or self._now)
        if is_automatic and has_passed and old.state == Deadline.State.RUNNING:
            raise Declined(TOO_LATE)
        _copy(old, fresh)

    def _take_the_later(self, fresh: Deadline, old: PastDeadline) -> None:
        if (due := self._moved_on(old).due) and (fresh.due is None or due > fresh.due):
            _copy(old, fresh)

    def _moved_on(self, old: PastDeadline) -> PastDeadline:
        """With the time that it had left when it ended."""
        if old.due and old.state == Deadline.State.RUNNING:
            away = timedelta(minutes=(self._now - old.ended) // timedelta(minutes=1))
            old.due += away
            old.reminder = old.reminder and old.reminder + away
        return old


def _last_question(asked: list[Question]) -> str:
    return f"{asked[0].branch} {asked[0].step.__struct_config__.tag}"


def _copy(old: PastDeadline, fresh: Deadline) -> None:
    for name in _COPIED:
        setattr(fresh, name, getattr(old, name))
