"""Who is looking at a game's page, and through whose eyes."""

from collections.abc import Mapping
from typing import NamedTuple

from condotta.club import seats
from condotta.club.models import Game, Role
from condotta.kernel.values import ORGANISER
from condotta.web.access.addresses import page_of
from condotta.web.access.cookies import (
    device_cookie,
    role_held,
)


class Visitor(NamedTuple):
    """Whose eyes a page is seen through, and who is looking: the organiser may be sitting in."""

    role: Role
    holder: Role

    @property
    def game(self) -> Game:
        return self.role.game

    @property
    def sitting_in(self) -> bool:
        return self.role != self.holder

    @property
    def url(self) -> str:
        return page_of(self.role)

    @property
    def is_guest(self) -> bool:
        return False

    @property
    def actor(self) -> Role:
        """In whose name answers are given."""
        return self.role if self.is_guest else self.holder


class Guest(Visitor):
    """A player to whom the organiser's device has been passed. His answers are his own."""

    @property
    def is_guest(self) -> bool:
        return True


def identify(cookies: Mapping[str, str], game_id: str, name: str) -> Visitor | None:
    """The shared device shows one seat at a time, whatever other links it holds."""
    own = role_held(cookies, game_id, name)
    if own and (own.seat is None or device_cookie(game_id) not in cookies):
        return Visitor(own, own)
    organiser = role_held(cookies, game_id, ORGANISER)
    passed = organiser is not None and seats.device_is_passed(game_id)
    if own and not passed:
        return Visitor(own, own)
    roles = Role.objects.select_related("game__head").filter(game_id=game_id, opened=True)
    if organiser is None or (role := roles.filter(name=name).first()) is None:
        return None
    if not passed:
        return Visitor(role, organiser)
    return Guest(role, organiser) if cookies.get(device_cookie(game_id)) == name else None
