"""What a page says about time."""

from dataclasses import dataclass
from functools import cached_property

from django.utils import timezone

from condotta.club.deadlines.organising import was_just_nudged
from condotta.club.deadlines.reading import DeadlineBatch, batches, timetable_of
from condotta.club.models import Play, Role
from condotta.club.models.timing import Deadline, Timetable
from condotta.club.play.battle_dates import DatedBattle, dated_battles
from condotta.club.runtime import queries
from condotta.kernel.values import Seat
from condotta.kernel.words import Words


@dataclass
class Schedule:
    """Each fact is fetched once, and only if the page asks for it."""

    role: Role
    play: Play

    @cached_property
    def deadlines(self) -> list[Deadline]:
        return queries.of_game(Deadline, self.role.game_id)

    @cached_property
    def timetable(self) -> Timetable:
        return timetable_of(self.role.game)

    @cached_property
    def battles(self) -> list[DatedBattle]:
        return dated_battles(self.role.game, self.play)

    @property
    def own_battles(self) -> list[DatedBattle]:
        return [each for each in self.battles if self.role.name in each.sides]

    @property
    def needs_a_date(self) -> bool:
        return any(each.date is None and not each.begun for each in self.own_battles)

    @cached_property
    def batches(self) -> list[tuple[DeadlineBatch, Words | None]]:
        """Each with the title of its battle, if it is a battle's."""
        found = batches(self.deadlines)
        titles = {f.key: f.title for f in self.battles} if any(b.fixture for b in found) else {}
        return [(batch, titles.get(batch.fixture)) for batch in found]

    @property
    def expired(self) -> list[tuple[DeadlineBatch, Words | None]]:
        return [(batch, title) for batch, title in self.batches if batch.is_expired]

    @property
    def has_deadlines(self) -> bool:
        return any(each.due for each in self.deadlines)

    @property
    def is_paused(self) -> bool:
        return self.has_deadlines and self.timetable.paused is not None

    @property
    def is_nudged(self) -> bool:
        return any(each.nudged for each in self.deadlines if each.seat == self.role.name)

    @property
    def freshly_nudged(self) -> set[Seat]:
        now = timezone.now()
        return {each.seat for each in self.deadlines if was_just_nudged(each, now)}
