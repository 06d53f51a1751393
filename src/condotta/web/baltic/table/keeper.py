"""One phone for the whole table: the organiser sits in for every player at once."""

from django.http import HttpRequest

from condotta.club import seats
from condotta.web.access.guards import only_the_organiser
from condotta.web.access.visitors import Visitor
from condotta.web.actions import action


@action
def sit_in_for_all(request: HttpRequest, visitor: Visitor) -> None:
    only_the_organiser(visitor)
    for role in seats.seats_of(visitor.game).filter(bot=""):
        seats.sit_in(role, opened=True)
