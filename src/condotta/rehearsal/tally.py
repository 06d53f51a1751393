"""Totals over many games. Whole numbers only, so the order of adding does not matter."""

from math import sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

import msgspec

from condotta.kernel.hooks.statistics import Counts, Measure

ALPHA: Final = 0.05


class Estimate(NamedTuple):
    """A figure and its confidence interval."""

    value: float
    low: float
    high: float

    def over(self, divisor: float) -> "Estimate":
        return Estimate(self.value / divisor, self.low / divisor, self.high / divisor)

    def differs_from(self, other: "Estimate") -> bool:
        return self.low > other.high or self.high < other.low


def share(successes: float, trials: int, alpha: float = ALPHA) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1. Shared wins only make it cautious."""
    if not trials:
        return Estimate(0, 0, 1)
    value, spread = successes / trials, _z_score(alpha) ** 2 / trials
    middle = (value + spread / 2) / (1 + spread)
    margin = sqrt(spread * (value * (1 - value) + spread / 4)) / (1 + spread)
    return Estimate(value, max(0, middle - margin), min(1, middle + margin))


def _z_score(alpha: float) -> float:
    return NormalDist().inv_cdf(1 - alpha / 2)


class RehearsalTally(msgspec.Struct):
    """Its size depends on the set-up, and not on the number of games."""

    games: int = 0
    sums: dict[str, int] = {}
    squares: dict[str, int] = {}

    def record(self, counts: Counts) -> None:
        self.games += 1
        for (measure, of), count in counts.items():
            self._add(f"{measure}:{of}", count, count * count)

    def merge(self, other: "RehearsalTally") -> None:
        self.games += other.games
        for key, total in other.sums.items():
            self._add(key, total, other.squares[key])

    def total(self, measure: Measure, of: str | int = "") -> int:
        return self.sums.get(f"{measure}:{of}", 0)

    def subjects(self, measure: Measure) -> list[str]:
        """All that the measure was taken of, in no order that depends on the adding."""
        parts = (key.partition(":") for key in self.sums)
        return sorted(of for name, _, of in parts if name == measure and of)

    def share(self, measure: Measure, of: str | int = "") -> Estimate:
        """Of all games, for a measure that is 0 or 1 in each."""
        return share(self.total(measure, of), self.games)

    def mean(self, measure: Measure, of: str | int = "") -> Estimate:
        """Per game. A single game shows no spread, so its margin is its own value."""
        games, total = self.games, self.total(measure, of)
        value = margin = total / games
        if games > 1:
            scatter = games * self.squares.get(f"{measure}:{of}", 0) - total * total
            margin = _z_score(ALPHA) * sqrt(scatter / (games - 1)) / games
        return Estimate(value, max(0, value - margin), value + margin)

    def _add(self, key: str, total: int, square: int) -> None:
        self.sums[key] = self.sums.get(key, 0) + total
        self.squares[key] = self.squares.get(key, 0) + square
