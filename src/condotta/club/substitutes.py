"""A seat changes hands. Its secrets and standing orders go with it, and its letters do not."""

from collections.abc import Iterable

from condotta.club.announcements.seats import SeatHandedOver
from condotta.club.errors import Declined
from condotta.club.ledger import changing
from condotta.club.models import Message, Role
from condotta.club.seats import NOT_A_SEAT
from condotta.kernel.names import bad_names
from condotta.kernel.words import say


def hand_over(role: Role, player: str, generation: int) -> None:
    """`generation` is that of the link to kill, so that a retry spares the new one."""
    if (seat := role.seat) is None:
        raise Declined(NOT_A_SEAT)
    player = player.strip()
    with changing(role.game_id) as ledger:
        role = ledger.game.roles.get(id=role.id)
        if (role.generation, role.player) == (generation + 1, player):
            return
        if role.generation != generation:
            raise Declined(say("That seat has had a new link meanwhile. Look, and try again."))
        if player not in former_players(role) and (fault := next(bad_names([player]), None)):
            raise Declined(fault)
        if player == role.player:
            raise Declined(say("{player} has that seat already.", player=player))
        ledger.game.handovers.create(seat=seat, former_player=role.player)
        role.player, role.bot, role.claimed, role.generation = player, "", False, generation + 1
        role.save(update_fields=("player", "bot", "claimed", "generation"))
        ledger.announce(SeatHandedOver(seat, player))


def former_players(role: Role) -> list[str]:
    """The latest first. A player whose name was never given is blank."""
    names = role.game.handovers.filter(seat=role.name).values_list("former_player", flat=True)
    return [name for name in dict.fromkeys(names.reverse()) if name != role.player]


def is_newcomer(role: Role) -> bool:
    """Whether the seat has changed hands since it last answered for itself."""
    handover = role.game.handovers.filter(seat=role.name).last()
    answers = role.game.entries.filter(by=role.name)
    return handover is not None and not answers.filter(created__gt=handover.created).exists()


def own_letters(role: Role, letters: Iterable[Message]) -> list[Message]:
    """Those from the times when the seat's present player held it."""
    handovers = list(role.game.handovers.filter(seat=role.name))

    def holder(letter: Message) -> str:
        later = (each.former_player for each in handovers if each.created > letter.created)
        return next(later, role.player)

    return [letter for letter in letters if holder(letter) == role.player]
