"""Claiming, reissuing, bots and sitting in. All that the organiser does is announced."""

from django.db.models import QuerySet

from condotta.club.announcements.seats import (
    AllSeatsLeft,
    AllSeatsOpened,
    BotSeated,
    LinkReissued,
    SeatLeft,
    SeatOpened,
)
from condotta.club.errors import Declined
from condotta.club.models import Game, Role
from condotta.club.models.absence import SharedDevice
from condotta.club.models.notices import Subscription
from condotta.club.play.changes import changing, ping
from condotta.club.runtime import queries
from condotta.club.runtime.locks import writing
from condotta.kernel.ruleset import find_ruleset
from condotta.kernel.values import ORGANISER, SPECTATOR
from condotta.kernel.words import say
from condotta.rehearsal.bots import bots_of

NOT_A_SEAT = say("That can be done only for a player's seat.")
NOT_WHILE_SHARED = say("That cannot be done while the players share one device.")


def seats_of(game: Game) -> QuerySet[Role]:
    return game.roles.exclude(name__in=(ORGANISER, SPECTATOR))


def has_shared_device(game_id: str) -> bool:
    return bool(queries.of_game(SharedDevice, game_id))


def claim(role: Role) -> None:
    """From its first use, a seat's link is no longer shown to the organiser."""
    if role.claimed or role.seat is None:
        return
    with writing(role.game_id):
        Role.objects.filter(id=role.id, generation=role.generation).update(claimed=True)
        ping(role.game_id, (ORGANISER,))


def reissue(role: Role, generation: int | None = None) -> None:
    """`generation` is that of the link to kill, so that a retry spares the new one."""
    old = generation or role.generation
    with changing(role.game_id) as change:
        live = Role.objects.filter(id=role.id, generation=old)
        if live.update(generation=old + 1, claimed=False):
            Subscription.objects.filter(reader=role, generation=old).update(generation=old + 1)
            change.announce(LinkReissued(role.name))


def seat_bot(role: Role, bot: str) -> None:
    """A blank `bot` gives the seat back to its player."""
    if role.seat is None:
        raise Declined(NOT_A_SEAT)
    if bot and bot not in bots_of(find_ruleset(role.game.ruleset)):
        raise Declined(say("There is no such bot."))
    with changing(role.game_id) as change:
        if Role.objects.filter(id=role.id).exclude(bot=bot).update(bot=bot):
            change.announce(BotSeated(role.seat, bot))


def sit_in(role: Role, *, opened: bool) -> None:
    if role.seat is None:
        raise Declined(NOT_A_SEAT)
    with changing(role.game_id) as change:
        _check_not_shared(change.game)
        if Role.objects.filter(id=role.id).exclude(opened=opened).update(opened=opened):
            change.announce(SeatOpened(role.seat) if opened else SeatLeft(role.seat))


def organiser_sits_in(game: Game, seat: str) -> bool:
    """A seat that is open on the shared device is open to its player alone."""
    return game.roles.get(name=seat).opened and not has_shared_device(game.id)


def sit_in_for_all(game: Game, *, opened: bool) -> None:
    """Sitting in for every seat at once, or leaving them all."""
    with changing(game.id) as change:
        _check_not_shared(game)
        if seats_of(game).exclude(opened=opened).update(opened=opened):
            change.announce(AllSeatsOpened() if opened else AllSeatsLeft())


def _check_not_shared(game: Game) -> None:
    if has_shared_device(game.id):
        raise Declined(NOT_WHILE_SHARED)
