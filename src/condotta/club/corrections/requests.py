"""A player asks the organiser to correct an answer that cannot be taken back."""

from typing import Final

from condotta.club.announcements.corrections import CorrectionAsked, RequestClosed
from condotta.club.errors import Declined
from condotta.club.models import Game, Role, audience_of
from condotta.club.play import log
from condotta.club.play.changes import changing
from condotta.kernel.names import fits_a_line
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import say

LONGEST: Final = 300


def open_requests(game: Game) -> dict[Seat, str]:
    """Each seat's latest, until the organiser closes it."""
    texts = {}
    for line in game.lines.filter(log.of_kinds(CorrectionAsked, RequestClosed)).order_by("id"):
        match log.read(game, line):
            case CorrectionAsked(seat=seat, text=text):
                texts[seat] = text
            case RequestClosed(seat=seat):
                texts.pop(seat, None)
    return texts


def ask(role: Role, text: str) -> None:
    text = " ".join(text.split())
    if not (text and fits_a_line(text, LONGEST)):
        raise Declined(say("A message has from 1 to {most} characters.", most=LONGEST))
    with changing(role.game_id) as change:
        if change.game.closed:
            raise Declined(say("The game is closed, so nothing can be corrected."))
        if open_requests(change.game).get(role.name) != text:
            change.announce(CorrectionAsked(role.name, text), audience_of((role.name, ORGANISER)))


def close(game: Game, seat: Seat, text: str) -> None:
    """Only the request with that text: the organiser may not have seen a newer one."""
    with changing(game.id) as change:
        if open_requests(change.game).get(seat) == text:
            change.announce(RequestClosed(seat), audience_of((seat, ORGANISER)))
