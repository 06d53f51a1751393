"""Players' own accounts of their battles, for the whole club to read."""

from typing import Final

from condotta.club.errors import Declined
from condotta.club.models import Role
from condotta.club.runtime.locks import writing
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import say

LONGEST: Final = 6000


def write(author: Role, battle: str, text: str) -> None:
    """Replaces what the seat wrote before, so that sending it twice does no harm."""
    text = text.replace("\r\n", "\n").strip()
    if not 0 < len(text) <= LONGEST:
        raise Declined(say("A report has from 1 to {most} characters.", most=LONGEST))
    with writing(author.game_id):
        accounts = author.game.battle_accounts
        accounts.update_or_create(seat=author.name, battle=battle, defaults={"text": text})


def remove(role: Role, battle: str, author: Seat) -> None:
    """One's own; or anybody's, for the organiser."""
    if role.name not in (author, ORGANISER):
        raise Declined(say("Only its author or the organiser can remove a story."))
    with writing(role.game_id):
        role.game.battle_accounts.filter(seat=author, battle=battle).delete()
