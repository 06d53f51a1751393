"""Writes an email to one role from the current game, unless it no longer applies."""

from datetime import datetime

from condotta.club.deadlines.wording import due_dates
from condotta.club.language import in_words
from condotta.club.models import Game, Play, Role
from condotta.club.models.notices import Dispatch
from condotta.club.models.timing import Deadline
from condotta.club.notices.services import NoticeText
from condotta.club.play.waits import IN_PRIVATE, pending_answers
from condotta.kernel.words import Phrase, Words, listed, say

Kind = Dispatch.Kind

_SUBJECTS = {
    Kind.MOVE: say("{game}: your move"),
    Kind.REMINDER: say("{game}: your deadline is near"),
    Kind.NUDGE: say("{game}: the organiser is waiting for you"),
    Kind.EXPIRY: say("{game}: a deadline has passed"),
}


def due_by(game: Game, play: Play, role: str) -> list[Phrase]:
    phrase = say("{deadline} ({zone}).", zone=game.time_zone)
    return [phrase.about(deadline=each.words) for each in due_dates(game, play, role)]


def email_for(reader: Role, kind: Kind, address: str, now: datetime) -> NoticeText | None:
    """`address` is the server's. The link holds no token: it opens on a device that has joined."""
    game = reader.game
    if reader.bot or not _still_applies(reader, kind, now):
        return None
    play = game.open()
    lines: list[Words] = [
        *(_overdue(game, play) if kind == Kind.EXPIRY else _awaited(reader, play))
    ]
    if address:
        lines.append(f"{address}/games/{game.id}/{reader.name}/")
    lines.append(say("To stop these notices, remove your address in the game's menu."))
    subject = _SUBJECTS[kind].about(game=game.title)
    return NoticeText(in_words(subject), "\n\n".join(map(in_words, lines)))


def _still_applies(reader: Role, kind: Kind, now: datetime) -> bool:
    deadlines = reader.game.deadlines
    own = deadlines.filter(seat=reader.name)
    causes = {
        Kind.MOVE: own,
        Kind.REMINDER: own.filter(due__gt=now, reminder=None, game__timetable__paused=None),
        Kind.NUDGE: own.exclude(nudged=None),
        Kind.EXPIRY: deadlines.filter(state=Deadline.State.EXPIRED),
    }
    return causes[kind].exists()


def _awaited(reader: Role, play: Play) -> list[Phrase]:
    """In public words only: the address may be mistyped, and the host can read what is sent."""
    in_private = say("The game is waiting for you: {matter}.")
    asked = [
        in_private.about(matter=pending.what) if pending.matter == IN_PRIVATE else pending.what
        for pending in pending_answers(reader.game, play)
        if pending.seat == reader.name
    ]
    return [*asked, *due_by(reader.game, play, reader.name)] if reader.seat else asked


def _overdue(game: Game, play: Play) -> list[Phrase]:
    expired = game.deadlines.filter(state=Deadline.State.EXPIRED)
    names = listed(dict.fromkeys(play.setup.seat_names[each.seat] for each in expired))
    return [
        say("The deadline passes for {names}.", names=names),
        say("Open the game to apply the defaults, extend the deadline or leave it."),
    ]
