"""Dice that are a function of a secret and of what is being rolled for."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Protocol, Self

from condotta.kernel.values import Value


class Dice(Value):
    count: int = 1
    sides: int = 6


D6 = Dice()


class DiceSource(Protocol):
    def roll(self, roll_id: str, dice: Dice) -> tuple[int, ...]: ...

    def shuffle(self, roll_id: str, items: Sequence[str]) -> tuple[str, ...]: ...


class KeyedDice(Value):
    """The same roll always falls the same way, so a correction never rolls afresh."""

    secret: str

    @classmethod
    def from_seed(cls, seed: int) -> Self:
        return cls(f"seed-{seed}")

    @property
    def fingerprint(self) -> str:
        """Published at the start; with the secret, published at the end, it proves the dice."""
        return hashlib.sha256(self.secret.encode()).hexdigest()

    def roll(self, roll_id: str, dice: Dice) -> tuple[int, ...]:
        return tuple([self._draw(roll_id, die) % dice.sides + 1 for die in range(dice.count)])

    def shuffle(self, roll_id: str, items: Sequence[str]) -> tuple[str, ...]:
        return tuple(sorted(items, key=lambda item: self._draw(roll_id, item)))

    def _draw(self, roll_id: str, part: int | str) -> int:
        message = f"{roll_id}#{part}".encode()
        return int.from_bytes(hmac.digest(self.secret.encode(), message, "sha256"))
