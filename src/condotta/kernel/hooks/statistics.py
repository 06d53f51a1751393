"""What a rehearsal counts in each game. In any game, that is who led at each moment."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final, Literal, NamedTuple, TypeAlias

from condotta.kernel.values import Json, Seat
from condotta.kernel.words import Phrase, Words, say

if TYPE_CHECKING:
    from condotta.kernel.engine.game import Game, News

Measure: TypeAlias = Literal[
    "win",  # Of a seat, in parts of a win.
    "bot_win",
    "draw",
    "led_halfway",  # Whether one side alone did.
    "leader_won",
    "wiped_out",  # Of a seat.
    "first_wiped_out",  # Of the period in which it first happened to anybody.
    "wiped_out_by_halfway",
    "periods",  # In all, and of each one that was played.
    "battles",  # In all, and of each period.
    "weeks",
    "contests",  # Of a place.
]
Counts: TypeAlias = Mapping[tuple[Measure, str], int]
"""What one game adds: a measure, what it is of (a seat, a place, a period, or nothing), a count."""

BY_QUICK_RESOLUTION: Final = say(
    "Battles were settled by quick resolution, and not fought on a table."
)


class Team(NamedTuple):
    """Seats that can only win together."""

    name: str
    seats: tuple[Seat, ...]


class ReportWording(NamedTuple):
    """The report's words for each measure. A measure with none is left out."""

    settled: Phrase | None = None
    """How battles were decided, where that is not as the club will do it."""
    wiped_out: Phrase | None = None
    """What being wiped out means in this game."""
    battles: Phrase | None = None
    weeks: Phrase | None = None
    """What the count of weeks assumes."""
    length: Phrase | None = None
    contests: Phrase | None = None


class Statistics:
    """Follows one game, seeing all of it. A rule set's subclass counts more."""

    wording: ClassVar[ReportWording] = ReportWording()
    fixed_options: ClassVar[Mapping[str, Json]] = {}
    """What bots need in order to play at all."""
    counted: ClassVar[frozenset[type]] = frozenset()
    """The events that `count` is given: matching every event would slow a rehearsal."""

    def __init__(self, setup: Any) -> None:
        self.setup = setup
        self.counts: Counter[tuple[Measure, str]] = Counter()
        self.periods: list[int] = []
        """The seasons or turns begun so far."""
        self._standings: list[Mapping[Seat, float]] = []
        self._wiped_out_after: int | None = None

    def teams(self) -> list[Team]:
        return [Team(name, (seat,)) for seat, name in self.setup.seat_names.items()]

    def period_name(self, period: int) -> Words:
        return say("Turn {turn}", turn=period)

    def place_name(self, place: str) -> Words:
        return place

    def note(self, game: "Game[Any, Any]", news: "News") -> None:
        """After each answer. With no events to tell the periods by, time is measured in answers."""
        if not self.counted:
            self._standings.append(game.scores())
        for notice in news:
            if type(notice.event) in self.counted:
                self.count(game, notice.event)

    def count(self, game: "Game[Any, Any]", event: object) -> None:
        """For a subclass, which calls `begin_period` as each season or turn begins."""

    def begin_period(self, period: int, standings: Mapping[Seat, float]) -> None:
        self.periods.append(period)
        self._standings.append(standings)
        self.counts["periods", ""] += 1
        self.counts["periods", str(period)] = 1

    def count_battle(self) -> None:
        self.counts["battles", ""] += 1
        self.counts["battles", str(self.periods[-1])] += 1

    def count_wiped_out(self, seats: Iterable[Seat]) -> None:
        """In the current period."""
        for seat in seats:
            self.counts["wiped_out", seat] = 1
            if self._wiped_out_after is None:
                self._wiped_out_after = len(self.periods)
                self.counts["first_wiped_out", str(self.periods[-1])] = 1

    def totals(self, winners: list[Seat]) -> Counts:
        halfway = len(self._standings) // 2
        if halfway and (leader := self._leader(self._standings[halfway])):
            self.counts["led_halfway", ""] = 1
            self.counts["leader_won", ""] = int(leader.seats[0] in winners)
        if self._wiped_out_after is not None and self._wiped_out_after <= halfway:
            self.counts["wiped_out_by_halfway", ""] = 1
        return self.counts

    def _leader(self, standings: Mapping[Seat, float]) -> Team | None:
        best = max(standings.values())
        ahead = [team for team in self.teams() if standings[team.seats[0]] == best]
        return ahead[0] if len(ahead) == 1 else None
