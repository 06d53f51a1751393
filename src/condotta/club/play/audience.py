"""Who can tell that a game has changed. Telling anybody else would betray a secret."""

from condotta.club.models import EVERYBODY, Play, audience_of
from condotta.kernel.engine.game import News
from condotta.kernel.values import ORGANISER, Seat


def audience_of_change(before: Play, after: Play, news: News = (), *doers: str) -> str:
    """The roles that get any of the news, or to which the game no longer looks the same."""
    if any(notice.audience is None for notice in news) or _public(before) != _public(after):
        return EVERYBODY
    knowing = {*doers, *(seat for notice in news for seat in notice.audience or ())}
    for seat in {*after.seats, ORGANISER} - knowing:
        if _private(before, seat) != _private(after, seat):
            knowing.add(seat)
    return audience_of(knowing)


def _public(play: Play) -> tuple[object, ...]:
    return play.waiting_for(), play.scores(), play.view(None)


def _private(play: Play, seat: Seat) -> tuple[object, ...]:
    return None if seat == ORGANISER else play.view(seat), play.questions(seat)
