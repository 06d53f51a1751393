"""Who is looking at a game's page, and through whose eyes."""

from collections.abc import Mapping
from typing import NamedTuple

from condotta.club.models import Game, Role
from condotta.club.seats import assignments, devices
from condotta.kernel.values import ORGANISER
from condotta.web.access.addresses import page_of
from condotta.web.access.clients import BROWSER_COOKIE
from condotta.web.access.cookies import role_held
from condotta.web.access.shared_device import shared_games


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

    @property
    def in_person(self) -> bool:
        """Whether this is the role's own player, and not an organiser who sits in."""
        return self.actor == self.role

    @property
    def revision(self) -> int:
        return self.role.revision - (0 if self.in_person else self.role.private_revision)

    @property
    def has_devices(self) -> bool:
        return not self.sitting_in and devices.is_tracked(self.role)


class Guest(Visitor):
    """A player to whom the organiser's device has been passed. His answers are his own."""

    @property
    def is_guest(self) -> bool:
        return True


def identify(cookies: Mapping[str, str], game_id: str, name: str) -> Visitor | None:
    """The shared device shows one seat at a time, whatever other links it holds."""
    shared = shared_games(cookies)
    if shared and game_id not in shared:
        return None
    if (own := role_held(cookies, game_id, name)) and not (own.seat and shared):
        return Visitor(own, own)
    organiser = role_held(cookies, game_id, ORGANISER)
    roles = Role.objects.select_related("game__head").filter(game_id=game_id, opened=True)
    if organiser is None or (role := roles.filter(name=name).first()) is None:
        return None
    if not assignments.has_shared_device(game_id):
        return Visitor(role, organiser)
    has_it = shared and devices.is_open_on(role, cookies.get(BROWSER_COOKIE, ""))
    return Guest(role, organiser) if has_it else None
