"""Who sits where. Whatever the organiser does to a seat, everybody is told."""

from django.db.models import F

from condotta.club.announcements.seats import BotSeated, LinkReissued, SeatLeft, SeatOpened
from condotta.club.errors import Declined
from condotta.club.ledger import changing, ping, writing
from condotta.club.models import Role
from condotta.kernel.ruleset import find_ruleset
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import say
from condotta.rehearsal.bots import bots_of

NOT_A_SEAT = say("That can be done only for a player's seat.")


def claim(role: Role) -> None:
    """From its first use, a seat's link is no longer shown to the organiser."""
    if role.claimed or role.seat is None:
        return
    with writing():
        Role.objects.filter(id=role.id, generation=role.generation).update(claimed=True)
        ping(role.game_id, (ORGANISER,))


def reissue(role: Role) -> None:
    with changing(role.game_id) as ledger:
        Role.objects.filter(id=role.id).update(generation=F("generation") + 1, claimed=False)
        ledger.announce(LinkReissued(role.name))


def seat_bot(role: Role, bot: str) -> None:
    """No bot hands the seat back to its player."""
    if role.seat is None:
        raise Declined(NOT_A_SEAT)
    if bot and bot not in bots_of(find_ruleset(role.game.ruleset)):
        raise Declined(say("There is no such bot."))
    with changing(role.game_id) as ledger:
        if Role.objects.filter(id=role.id).exclude(bot=bot).update(bot=bot):
            ledger.announce(BotSeated(role.seat, bot))


def sit_in(role: Role, *, opened: bool) -> None:
    if role.seat is None:
        raise Declined(NOT_A_SEAT)
    with changing(role.game_id) as ledger:
        if Role.objects.filter(id=role.id).exclude(opened=opened).update(opened=opened):
            ledger.announce(SeatOpened(role.seat) if opened else SeatLeft(role.seat))
