"""Checking an exported game's dice against its secret, and that against its fingerprint."""

from typing import NamedTuple

import msgspec

from condotta.formats.archives import Archive, ArchiveError, damaged
from condotta.kernel.dice import Dice, KeyedDice
from condotta.kernel.events import DiceRolled
from condotta.kernel.words import say

FINGERPRINT = "fingerprint.txt"


class _Game(msgspec.Struct):
    title: str
    over: bool
    dice_secret: str | None


class _Line(msgspec.Struct):
    event: str


class _Tagged(msgspec.Struct):
    event: str


class Proof(NamedTuple):
    title: str
    over: bool
    fingerprint: str
    """As the game's log showed it."""
    secret_fits: bool
    by_server: int
    typed: int
    wrong: list[DiceRolled]


def prove(archive: Archive) -> Proof:
    """Rolls that a correction made void are checked too."""
    if archive.manifest.kind == "backup":
        raise ArchiveError(say("This is the backup of a whole server. Export one game instead."))
    if (game := next(archive.rows("game", _Game), None)) is None:
        raise damaged("game.jsonl", "it is empty")
    if game.dice_secret is None:
        reason = say(
            "This copy was made before the game was closed, so it lacks the dice’s secret."
        )
        raise ArchiveError(reason)
    dice, published = KeyedDice(game.dice_secret), archive.read(FINGERPRINT)
    fingerprint = published.decode("ascii", "replace").strip()
    rolls = [roll for line in archive.rows("line", _Line) if (roll := _roll_in(line))]
    servers = [roll for roll in rolls if not roll.typed]
    wrong = [
        r for r in servers if dice.roll(r.roll, Dice(len(r.faces), max(r.sides, 1))) != r.faces
    ]
    fits = dice.fingerprint == fingerprint
    return Proof(
        game.title, game.over, fingerprint, fits, len(servers), len(rolls) - len(servers), wrong
    )


def _roll_in(line: _Line) -> DiceRolled | None:
    try:
        if msgspec.json.decode(line.event, type=_Tagged).event != DiceRolled.__struct_config__.tag:
            return None
        return msgspec.json.decode(line.event, type=DiceRolled)
    except (ValueError, RecursionError) as error:
        raise damaged("line.jsonl", error) from None
