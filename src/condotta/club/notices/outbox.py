"""Queues notices, in the transaction of the change that they are about."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import F, QuerySet
from django.utils import timezone

from condotta.club.models import Game, Role
from condotta.club.models.notices import Dispatch, Subscription
from condotta.club.runtime import queries
from condotta.kernel.values import ORGANISER


def subscriptions() -> QuerySet[Subscription]:
    """Those given by whoever holds the link now."""
    return Subscription.objects.filter(generation=F("reader__generation"))


def enqueue(game: Game, names: Iterable[str], kind: Dispatch.Kind, not_before: datetime) -> None:
    """To those of the roles that have given an address."""
    where = """game_id = %s AND EXISTS (
        SELECT 1 FROM club_subscription WHERE reader_id = club_role.id
        AND club_subscription.generation = club_role.generation
    ) ORDER BY id"""
    wanted = set(names)
    for reader in queries.select(Role, where, game.id):
        if reader.name in wanted:
            enqueue_for(reader, kind, not_before)


def enqueue_for(reader: Role, kind: Dispatch.Kind, not_before: datetime) -> None:
    """Replaces any notice of that kind that is still waiting."""
    reader.dispatches.filter(kind=kind).delete()
    reader.dispatches.create(kind=kind, not_before=not_before)


def enqueue_missed(reader: Role) -> None:
    """For a reader whom email could not reach until now. What does not apply is never sent."""
    enqueue_for(reader, Dispatch.Kind.MOVE, timezone.now())
    if reader.name == ORGANISER:
        enqueue_for(reader, Dispatch.Kind.EXPIRY, timezone.now())
