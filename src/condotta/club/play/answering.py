"""Answers from players, and from the organiser on their behalf."""

from collections.abc import Callable

from condotta.club.announcements.seats import AnsweredFor
from condotta.club.corrections.pool import open_questions
from condotta.club.models import EVERYBODY, Entry, Game, Role
from condotta.club.play import waits
from condotta.club.play.changes import Change, changing
from condotta.club.seats import assignments
from condotta.kernel.engine.questions import Question
from condotta.kernel.errors import STALE, Refusal, StaleQuestion
from condotta.kernel.values import ORGANISER, Json, Seat
from condotta.kernel.words import say

NOT_PUBLIC = Refusal(
    "", say("That question is no longer open, or is private: sit in for its seat to answer it.")
)


def answer(
    role: Role,
    question_id: str,
    read: Callable[[Question], Json],
    key: str = "",
    *,
    repeat_of: str = "",
) -> None:
    """`read` gives the value, once the question is found. A repeated key has no second effect.

    `repeat_of` is a question's key. With it, any repeat of that question will do, so that several
    losses can be marked before the first is acknowledged.
    """
    with changing(role.game_id) as change:
        if change.is_repeat(role.name, key):
            return
        # The same refusal as for no question at all: another seat's may be secret.
        asked = open_questions(change.play)
        repeats = (each for each in asked.values() if repeat_of and each.key == repeat_of)
        question = asked.get(question_id) or next(repeats, None)
        if question is None or not _may_answer(change, role, question):
            raise StaleQuestion(NOT_PUBLIC if role.name == ORGANISER else STALE)
        if question.seat != role.name:
            change.announce(AnsweredFor(question.seat))
        change.answer(question, read(question), role.name, key)


def stamp(game: Game, pending: waits.PendingAnswer) -> str:
    """Identifies a pending answer by public facts: a private question's id is not one."""
    answers = game.entries.filter(seat=pending.seat, status=Entry.Status.LIVE, audience=EVERYBODY)
    return pending.matter or str(answers.count())


def give_default(organiser: Role, seat: Seat, stamped: str, key: str = "") -> None:
    """Gives the default to the pending answer with that stamp, without sitting in."""
    with changing(organiser.game_id) as change:
        if change.is_repeat(ORGANISER, key):
            return
        owed = (
            pending
            for pending in waits.pending_answers(change.game, change.play)
            if pending.seat == seat
        )
        if (pending := next((d for d in owed if stamp(change.game, d) == stamped), None)) is None:
            raise StaleQuestion(STALE)
        default_for(change, pending.question, ORGANISER, key)


def default_for(change: Change, question: Question, by: str, key: str = "") -> None:
    """Announced as the organiser's, if it is. Any other `by` makes its own announcement."""
    if by == ORGANISER:
        change.announce(AnsweredFor(question.seat))
    change.answer(question, question.default, by, key)


def _may_answer(change: Change, role: Role, question: Question) -> bool:
    """Even a refusal would tell the organiser something about a private question."""
    if question.seat == role.name:
        return True
    return role.name == ORGANISER and (
        change.play.is_public(question) or assignments.organiser_sits_in(change.game, question.seat)
    )
