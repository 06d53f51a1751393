"""The figures that one set of options gave."""

from typing import Any

from condotta.formats.setups.tables import LoadedSetup
from condotta.kernel.values import Seat
from condotta.rehearsal.plan import Plan, parts_of_a_win
from condotta.rehearsal.tally import ALPHA, Estimate, RehearsalTally, share


class Results:
    def __init__(self, plan: Plan, chosen: LoadedSetup, tally: RehearsalTally) -> None:
        self.ruleset, self.setup = chosen
        self.bots = list(dict.fromkeys(plan.bots))
        self.tally = tally
        self.statistics = self.ruleset.statistics(self.setup)
        self.teams = self.statistics.teams()
        self._parts = parts_of_a_win(len(self.setup.seat_names))

    def wins(self, *seats: Seat, alpha: float = ALPHA) -> Estimate:
        parts = sum(self.tally.total("win", seat) for seat in seats)
        return share(parts / self._parts, self.tally.games, alpha)

    def wins_of_bot(self, bot: str) -> Estimate:
        return share(self.tally.total("bot_win", bot) / self._parts, self.tally.games)

    @property
    def even_share(self) -> float:
        """What each side would win, of all games, if the decided ones fell evenly."""
        return (1 - self.tally.share("draw").value) / len(self.teams)

    @property
    def leader_wins(self) -> Estimate | None:
        """Of the games in which one side alone led at halfway."""
        led = self.tally.total("led_halfway")
        return share(self.tally.total("leader_won"), led) if led else None

    @property
    def periods(self) -> list[int]:
        return sorted(map(int, self.tally.subjects("periods")))

    def wiped_out_by(self, period: int) -> Estimate:
        """The games in which it had happened to somebody by that period's end."""
        games = sum(self.tally.total("first_wiped_out", n) for n in self.periods if n <= period)
        return share(games, self.tally.games)

    @property
    def battles_a_period(self) -> Estimate:
        return self.tally.mean("battles").over(self.tally.mean("periods").value or 1)

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.tally.games,
            "draws": self.tally.share("draw").value,
            "wins": {seat: self.wins(seat).value for seat in self.setup.seat_names},
            "wins_by_bot": {bot: self.wins_of_bot(bot).value for bot in self.bots},
        }


def results_of(plan: Plan, tallies: list[RehearsalTally]) -> list[Results]:
    return [Results(plan, *each) for each in zip(plan.setups(), tallies, strict=True)]
