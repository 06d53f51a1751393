"""Starts and deletes visitors' demos. A visitor is known by his browser's id."""

from datetime import datetime, timedelta
from hashlib import sha256
from typing import Final

from django.db.models import QuerySet
from django.utils import timezone

from condotta.club.demo.openings import DemoOpening, demos, find_opening
from condotta.club.models import Game, Role
from condotta.club.play.changes import changing
from condotta.club.play.games import create_game, delete_game
from condotta.club.runtime.locks import writing
from condotta.kernel.values import ORGANISER, SPECTATOR

MOST_DEMOS: Final = 200
KEPT_IDLE: Final = timedelta(days=1)
KEPT_IDLE_WHEN_FULL: Final = timedelta(minutes=30)
CLEAR_EVERY: Final = timedelta(minutes=10)


class NoRoom(Exception):
    """There are as many demos as there may be, and all are being played."""


def own_seat(ruleset: str, visitor: str) -> Role | None:
    """In his demo of that rule set, while he can still play it."""
    seats = Role.objects.filter(game__in=_own(ruleset, visitor).filter(over=False), bot="")
    return seats.exclude(name__in=(ORGANISER, SPECTATOR)).select_related("game").first()


def start_demo(ruleset: str, visitor: str, instead_of: str = "") -> Role:
    """It replaces one that has ended, or whose id is `instead_of`. So a repeat starts no other."""
    opening = find_opening(ruleset)  # Outside the lock, which the real games share.
    with writing():
        if (seat := own_seat(ruleset, visitor)) and seat.game_id != instead_of:
            return seat
        _delete(_own(ruleset, visitor))
        if _demos().count() >= MOST_DEMOS:
            _delete(_idle_since(timezone.now() - KEPT_IDLE_WHEN_FULL)[:1])
        if _demos().count() >= MOST_DEMOS:
            raise NoRoom
        return _create(opening, _key(ruleset, visitor))


def clear_idle_demos(now: datetime) -> None:
    """One at a time, so that no other writer waits for them all."""
    idle = _idle_since(now - KEPT_IDLE)
    while idle.exists():
        with writing():
            _delete(idle[:1])


def _demos() -> QuerySet[Game]:
    return Game.objects.filter(demo=True)


def _own(ruleset: str, visitor: str) -> QuerySet[Game]:
    return _demos().filter(key=_key(ruleset, visitor))


def _key(ruleset: str, visitor: str) -> str:
    return sha256(f"demo {ruleset} {visitor}".encode()).hexdigest()[:32]


def _idle_since(moment: datetime) -> QuerySet[Game]:
    return _demos().filter(head__created__lt=moment).order_by("head__created")


def _delete(games: QuerySet[Game]) -> None:
    for game_id in games.values_list("id", flat=True):
        delete_game(game_id)


def _create(opening: DemoOpening, key: str) -> Role:
    chosen, seed, opener, moves = opening
    free, *others = chosen.setup.seat_names
    bots = dict.fromkeys(others, demos()[chosen.ruleset.name].opponent or opener)
    game = create_game(chosen, "Condotta", seed=seed, bots=bots, demo=True)
    Game.objects.filter(id=game.id).update(key=key)
    with changing(game.id) as change:
        for move in moves:
            change.answer(*move, by=f"bot:{opener}")
    return game.roles.get(name=free)
