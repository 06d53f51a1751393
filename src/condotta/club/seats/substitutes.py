"""A seat changes hands. Its secrets and standing orders go with it, and its messages do not."""

from collections.abc import Iterable
from typing import TypeVar

from condotta.club.announcements.seats import SeatHandedOver
from condotta.club.errors import Declined
from condotta.club.models import Message, Role
from condotta.club.models.absence import Handover
from condotta.club.models.devices import Device
from condotta.club.play.changes import changing
from condotta.club.seats.assignments import NOT_A_SEAT
from condotta.kernel.names import bad_names, normalised
from condotta.kernel.words import say

Dated = TypeVar("Dated", Message, Device)


def hand_over(role: Role, player: str, generation: int) -> None:
    """`generation` is that of the link to kill, so that a retry spares the new one."""
    if (seat := role.seat) is None:
        raise Declined(NOT_A_SEAT)
    player = player.strip()
    with changing(role.game_id) as change:
        role = change.game.roles.get(id=role.id)
        # One who comes back is known again, however his name is typed this time.
        known = [role.player, *former_players(role)]
        if player not in known and normalised(player):
            player = next(
                (each for each in known if normalised(each) == normalised(player)), player
            )
        if (role.generation, role.player) == (generation + 1, player):
            return
        if role.generation != generation:
            raise Declined(say("That seat has had a new link meanwhile. Look, and try again."))
        if player not in former_players(role) and (fault := next(bad_names([player]), None)):
            raise Declined(fault)
        if player == role.player:
            raise Declined(say("{player} has that seat already.", player=player))
        change.game.handovers.create(seat=seat, former_player=role.player)
        role.player, role.bot, role.claimed, role.generation = player, "", False, generation + 1
        role.save(update_fields=("player", "bot", "claimed", "generation"))
        change.announce(SeatHandedOver(seat, player))


def former_players(role: Role) -> list[str]:
    """The latest first. A player whose name was never given is blank."""
    names = (each.former_player for each in reversed(_handovers(role)))
    return [name for name in dict.fromkeys(names) if name != role.player]


def is_newcomer(role: Role) -> bool:
    """Whether the seat has changed hands since it last answered for itself."""
    if not (handovers := _handovers(role)):
        return False
    return not role.game.entries.filter(by=role.name, created__gt=handovers[-1].created).exists()


def of_present_player(role: Role, things: Iterable[Dated]) -> list[Dated]:
    """Those from the times when the seat's present player held it."""
    handovers = _handovers(role)

    def holder(thing: Dated) -> str:
        later = (each.former_player for each in handovers if each.created > thing.created)
        return next(later, role.player)

    return [thing for thing in things if holder(thing) == role.player]


def _handovers(role: Role) -> list[Handover]:
    """A seat that has its first link has never changed hands."""
    return list(role.game.handovers.filter(seat=role.name)) if role.generation > 1 else []
