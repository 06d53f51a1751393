"""What can be noted of any game: who led at each moment. A rule set's own onlooker adds more."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, NamedTuple

from condotta.kernel.game import Game, News
from condotta.kernel.values import Json, Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rehearsal.tally import Counts, Measure


class Team(NamedTuple):
    """Seats that can only win together."""

    name: str
    seats: tuple[Seat, ...]


class Wording(NamedTuple):
    """How the report puts what an onlooker counts. What has no words is left out."""

    settled: Phrase | None = None
    """How battles were decided, where that is not as the club will do it."""
    reduced: Phrase | None = None
    """What being reduced to nothing means."""
    battles: Phrase | None = None
    weeks: Phrase | None = None
    """What the count of weeks assumes."""
    length: Phrase | None = None
    contests: Phrase | None = None


class Onlooker:
    """Follows one game, seeing all of it."""

    wording: ClassVar[Wording] = Wording()
    fixed_options: ClassVar[Mapping[str, Json]] = {}
    """What bots need in order to play at all."""

    def __init__(self, setup: Any) -> None:
        self.setup = setup
        self.counts: Counter[tuple[Measure, str]] = Counter()
        self.periods: list[int] = []
        """The seasons or turns begun so far."""
        self._standings: list[Mapping[Seat, float]] = []
        self._reduced_after: int | None = None

    def teams(self) -> list[Team]:
        return [Team(name, (seat,)) for seat, name in self.setup.seat_names.items()]

    def period_name(self, period: int) -> Words:
        return say("Turn {turn}", turn=period)

    def place_name(self, place: str) -> Words:
        return place

    def note(self, game: Game[Any, Any], news: News) -> None:
        """After each answer. Knowing no calendar, it measures time in answers."""
        self._standings.append(game.scores())

    def begin_period(self, period: int, standings: Mapping[Seat, float]) -> None:
        self.periods.append(period)
        self._standings.append(standings)
        self.counts["periods", ""] += 1
        self.counts["periods", str(period)] = 1

    def count_battle(self) -> None:
        self.counts["battles", ""] += 1
        self.counts["battles", str(self.periods[-1])] += 1

    def count_reduced(self, seats: Iterable[Seat]) -> None:
        """As of the period in hand."""
        for seat in seats:
            self.counts["reduced", seat] = 1
            if self._reduced_after is None:
                self._reduced_after = len(self.periods)
                self.counts["first_reduced", str(self.periods[-1])] = 1

    def summed_up(self, winners: list[Seat]) -> Counts:
        halfway = len(self._standings) // 2
        if halfway and (leader := self._leader(self._standings[halfway])):
            self.counts["led_halfway", ""] = 1
            self.counts["leader_won", ""] = int(leader.seats[0] in winners)
        if self._reduced_after is not None and self._reduced_after <= halfway:
            self.counts["reduced_by_halfway", ""] = 1
        return self.counts

    def _leader(self, standings: Mapping[Seat, float]) -> Team | None:
        best = max(standings.values())
        ahead = [team for team in self.teams() if standings[team.seats[0]] == best]
        return ahead[0] if len(ahead) == 1 else None
