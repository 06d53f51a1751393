"""Dice that are a function of a secret or a seed, and of what is being rolled for."""

import hashlib
import hmac
import struct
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


def named_die_id(roll_id: str, name: str) -> str:
    return f"{roll_id}/{name}"


def roll_named(
    source: DiceSource, roll_id: str, dice: Dice, names: Sequence[str]
) -> tuple[int, ...]:
    """Each named die is a roll of its own. With no names, it is one plain roll."""
    if not names:
        return source.roll(roll_id, dice)
    die = Dice(1, dice.sides)
    return tuple([source.roll(named_die_id(roll_id, name), die)[0] for name in names])


class KeyedDice(Value, tag="keyed", tag_field="kind"):
    """The same roll always gives the same faces, so a correction never rolls again."""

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


class SeededDice(Value, tag="seeded", tag_field="kind"):
    """For programs and bulk play, which have nothing to prove: one quick hash for a whole roll.

    The roll's id stands in for a generator's state. So there is nothing to copy, and what one
    seat does in secret cannot shift the dice of the others.
    """

    seed: str

    def roll(self, roll_id: str, dice: Dice) -> tuple[int, ...]:
        sides = dice.sides
        return tuple([draw % sides + 1 for draw in self._draws(roll_id, dice.count)])

    def shuffle(self, roll_id: str, items: Sequence[str]) -> tuple[str, ...]:
        drawn = zip(self._draws(roll_id, len(items)), sorted(items), strict=True)
        return tuple([item for _, item in sorted(drawn)])

    def _draws(self, roll_id: str, count: int) -> tuple[int, ...]:
        stream = hashlib.shake_128(f"{self.seed}#{roll_id}".encode())
        return struct.unpack(f">{count}I", stream.digest(4 * count))
