"""Private messages between players."""

from typing import Final

from condotta.club.errors import Declined
from condotta.club.models import Message, Role
from condotta.club.play.changes import ping_players
from condotta.club.runtime import queries
from condotta.club.runtime.locks import writing
from condotta.kernel.values import Seat
from condotta.kernel.words import say

LONGEST: Final = 2000


def send(sender: Role, recipient: Seat, text: str, key: str = "") -> None:
    text = text.replace("\r\n", "\n").strip()
    if not 0 < len(text) <= LONGEST:
        raise Declined(say("A message has from 1 to {most} characters.", most=LONGEST))
    seats = [role.seat for role in sender.game.roles.all() if role.seat]
    if sender.name not in seats or recipient not in seats or recipient == sender.name:
        raise Declined(say("Messages go from one player to another."))
    with writing():
        if key and sender.game.messages.filter(sender=sender.name, key=key).exists():
            return
        sender.game.messages.create(sender=sender.name, recipient=recipient, text=text, key=key)
        ping_players(sender.game_id, (sender.name, recipient))


def messages_of(role: Role) -> list[Message]:
    where = "game_id = %s AND %s IN (sender, recipient) ORDER BY id"
    return queries.select(Message, where, role.game_id, role.name)


def mark_read(reader: Role, sender: Seat) -> None:
    """The sender is not told: there are no read receipts."""
    with writing():
        unread = reader.game.messages.filter(sender=sender, recipient=reader.name, read=False)
        if unread.update(read=True):
            ping_players(reader.game_id, (reader.name,))
