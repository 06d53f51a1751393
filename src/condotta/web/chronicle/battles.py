"""The battles of a game, each with what its players wrote and photographed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Final, NamedTuple

from condotta.club.models import Photo
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words
from condotta.web.chronicle.chronicler import Chronicler, FoughtBattle
from condotta.web.chronicle.stops import Stop
from condotta.web.game.sides import Side

SUBJECT: Final = "battle-"
"""Begins the key of a battle, and so the subject of its photographs."""


class ShownPhoto(NamedTuple):
    photo: Photo
    side: Side
    url: str


class ShownAccount(NamedTuple):
    side: Side
    text: str


@dataclass
class ChronicleBattle:
    key: str
    stop: Stop | None
    title: Words
    date: Phrase | None
    outcome: Phrase | None
    sides: list[Side]
    accounts: list[ShownAccount]
    photos: list[ShownPhoto]

    @property
    def seats(self) -> list[Seat]:
        return [side.seat for side in self.sides]


def photos_of(chronicler: Chronicler, address: Callable[[int, Photo], str]) -> list[ShownPhoto]:
    """`address` is given each photograph with its number in the game."""
    screen = chronicler.screen
    stored = screen.game.photos.filter(seat__in=screen.sides).defer("image")
    return [
        ShownPhoto(photo, screen.sides[photo.seat], address(number, photo))
        for number, photo in enumerate(stored, 1)
    ]


def battles_of(
    chronicler: Chronicler, stops: Sequence[Stop], photos: Sequence[ShownPhoto]
) -> list[ChronicleBattle]:
    screen, fought = chronicler.screen, list(chronicler.fought_battles(stops))
    reports = list(screen.game.battle_accounts.filter(seat__in=screen.sides))
    entries = screen.game.entries.filter(id__in=[e.stop.entry for e in fought if e.stop])
    chapters = dict(entries.values_list("id", "chapter"))
    battles, seen = [], Counter[str]()
    for each in fought:
        stop, heading = each.stop, each.stop.heading if each.stop else None
        identity = _identity(each, chapters[each.stop.entry]) if each.stop else ""
        key = SUBJECT + blake2b(f"{identity}:{seen[identity]}".encode(), digest_size=6).hexdigest()
        seen[identity] += 1
        battles.append(
            ChronicleBattle(
                key,
                stop,
                each.title,
                heading.sentence(screen.setup) if heading else None,
                each.outcome,
                [screen.sides[seat] for seat in dict.fromkeys((*each.principals, *each.allies))],
                [ShownAccount(screen.sides[r.seat], r.text) for r in reports if r.battle == key],
                [shown for shown in photos if shown.photo.subject == key],
            )
        )
    return battles


def _identity(battle: FoughtBattle, chapter: str) -> str:
    """Never the result, so that the reports stay with a battle whose result is amended."""
    return ":".join((chapter, battle.place, *sorted(battle.principals)))
