"""The words of a notice to one role, from the game as it stands. None, if it is no longer true."""

from datetime import datetime

from condotta.club.deadlines.reading import due
from condotta.club.models import Game, Play, Role
from condotta.club.models.notices import Dispatch
from condotta.club.models.timing import Deadline
from condotta.club.moments import spoken, zone_of
from condotta.club.notices.services import Letter
from condotta.club.speech import in_words
from condotta.kernel.words import Phrase, Words, listed, say

Kind = Dispatch.Kind

_SUBJECTS = {
    Kind.MOVE: say("{game}: your move"),
    Kind.REMINDER: say("{game}: your deadline is near"),
    Kind.NUDGE: say("{game}: the organiser is waiting for you"),
    Kind.EXPIRY: say("{game}: a deadline has passed"),
}


def due_by(game: Game, role: str) -> list[Phrase]:
    if (moment := due(game, role)) is None:
        return []
    when = spoken(moment.astimezone(zone_of(game)))
    return [say("Due by {moment} ({zone}).", moment=when, zone=game.time_zone)]


def letter_for(reader: Role, kind: Kind, address: str, now: datetime) -> Letter | None:
    """`address` is the server's. The link holds no token: it opens on a device that has joined."""
    game = reader.game
    if reader.bot or not _is_true(reader, kind, now):
        return None
    play = game.open()
    lines: list[Words] = [*(_overdue(game, play) if kind == Kind.EXPIRY else _owed(reader, play))]
    if address:
        lines.append(f"{address}/games/{game.id}/{reader.name}/")
    lines.append(say("To stop these notices, remove your address in the game's menu."))
    subject = _SUBJECTS[kind].about(game=game.title)
    return Letter(in_words(subject), "\n\n".join(map(in_words, lines)))


def _is_true(reader: Role, kind: Kind, now: datetime) -> bool:
    deadlines = reader.game.deadlines
    own = deadlines.filter(seat=reader.name)
    causes = {
        Kind.MOVE: own,
        Kind.REMINDER: own.filter(due__gt=now, reminder=None, game__timetable__paused=None),
        Kind.NUDGE: own.exclude(nudged=None),
        Kind.EXPIRY: deadlines.filter(state=Deadline.State.EXPIRED),
    }
    return causes[kind].exists()


def _owed(reader: Role, play: Play) -> list[Phrase]:
    prompts = [question.prompt for question in play.questions(reader.name) if question.blocking]
    return [*prompts, *due_by(reader.game, reader.name)] if reader.seat else prompts


def _overdue(game: Game, play: Play) -> list[Phrase]:
    expired = game.deadlines.filter(state=Deadline.State.EXPIRED)
    names = listed(dict.fromkeys(play.setup.seat_names[each.seat] for each in expired))
    return [
        say("The deadline passes for {names}.", names=names),
        say("Open the game to apply the defaults, extend the deadline or leave it."),
    ]
