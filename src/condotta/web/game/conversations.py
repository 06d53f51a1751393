"""A seat's private messages, grouped by the other seat."""

from collections.abc import Mapping
from dataclasses import dataclass

from condotta.club.models import Message
from condotta.club.play import messages
from condotta.club.seats import substitutes
from condotta.kernel.values import Seat
from condotta.web.access.visitors import Visitor
from condotta.web.game.sides import Side


@dataclass
class Conversation:
    side: Side
    messages: list[Message]
    unread: int


def conversations_of(visitor: Visitor, sides: Mapping[Seat, Side]) -> list[Conversation]:
    """An organiser who sits in may make deals, but never reads the player's messages."""
    role = visitor.role
    if role.name not in sides:
        return []
    sent = () if visitor.sitting_in else messages.messages_of(role)
    own = substitutes.of_present_player(role, sent)
    return [
        Conversation(
            side,
            [each for each in own if seat in (each.sender, each.recipient)],
            sum(each.sender == seat and not each.read for each in own),
        )
        for seat, side in sides.items()
        if seat != role.name
    ]
