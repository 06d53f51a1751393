"""One device for every seat. It is open to one seat at a time, or to none."""

from condotta.club.announcements.seats import PassingStarted, PassingStopped
from condotta.club.errors import Declined
from condotta.club.ledger import changing
from condotta.club.models import Game, Role
from condotta.club.models.absence import SharedDevice
from condotta.club.seats import NOT_A_SEAT, device_is_passed, open_secrets, seats_of
from condotta.kernel.values import Seat
from condotta.kernel.words import say


def start(game: Game) -> None:
    with changing(game.id) as ledger:
        if not device_is_passed(game.id):
            open_secrets(game, opened=False)
            SharedDevice.objects.create(game=game)
            ledger.announce(PassingStarted())


def stop(game: Game) -> None:
    with changing(game.id) as ledger:
        if device_is_passed(game.id):
            SharedDevice.objects.filter(game=game).delete()
            seats_of(game).update(opened=False)
            ledger.announce(PassingStopped())


def hand_to(game: Game, seat: Seat) -> None:
    """Not announced: those in the room can see it, and it could betray a deal to the others."""
    with changing(game.id):
        if not device_is_passed(game.id):
            raise Declined(say("The device is no longer being passed round."))
        if seat not in seats_of(game).filter(bot="").values_list("name", flat=True):
            raise Declined(NOT_A_SEAT)
        seats_of(game).update(opened=False)
        seats_of(game).filter(name=seat).update(opened=True)


def cover(game_id: str) -> None:
    opened = Role.objects.filter(game_id=game_id, opened=True, game__shared_device__isnull=False)
    if opened.exists():
        with changing(game_id):
            opened.update(opened=False)
