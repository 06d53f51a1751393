"""One phone for the whole table: the organiser sits in for every player at once."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from condotta.club import seats
from condotta.kernel.values import ORGANISER
from condotta.web.access import Visitor
from condotta.web.pages.play import action


@action
def sit_in_for_all(request: HttpRequest, visitor: Visitor) -> None:
    if visitor.holder.name != ORGANISER:
        raise PermissionDenied
    for role in visitor.game.roles.filter(bot=""):
        if role.seat is not None:
            seats.sit_in(role, opened=True)
