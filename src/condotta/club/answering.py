"""Answers from players, and from the organiser on their behalf."""

from collections.abc import Callable

from condotta.club.announcements.seats import AnsweredFor
from condotta.club.ledger import Ledger, changing
from condotta.club.models import Role
from condotta.kernel.errors import STALE, IllegalAnswer, Refusal, StaleQuestion
from condotta.kernel.questions import Question
from condotta.kernel.values import ORGANISER, Json, Seat
from condotta.kernel.words import say

NOT_TOLD_WHY = Refusal("", say("That answer is not allowed. Sit in for the seat to see why."))


def answer(role: Role, question_id: str, read: Callable[[Question], Json], key: str = "") -> None:
    """`read` gives the value, once the question is found. A repeated key has no second effect."""
    with changing(role.game_id) as ledger:
        # Worded as the unique index is, so that the database uses it.
        if ledger.game.entries.filter(by=role.name, key=key).exclude(key="").exists():
            return
        question = ledger.play.question(question_id)
        if question.seat == role.name:
            ledger.answer(question, read(question), role.name, key)
        elif role.name == ORGANISER:
            _answer_for(ledger, question, read, key)
        else:
            # The same refusal as for no question at all: another seat's may be secret.
            raise StaleQuestion(STALE)


def give_default(organiser: Role, seat: Seat, revision: str) -> None:
    """The passive answer for an absent player, with no need to open that seat's secrets.

    The organiser cannot see the question's id, so it is his own page that must not be stale.
    """
    with changing(organiser.game_id) as ledger:
        blocking = [question for question in ledger.play.questions(seat) if question.blocking]
        if not blocking or str(ledger.game.roles.get(name=ORGANISER).revision) != revision:
            raise StaleQuestion(STALE)
        default_for(ledger, blocking[0], ORGANISER)


def default_for(ledger: Ledger, question: Question, by: str, key: str = "") -> None:
    """Announced as the organiser's, if it is. Any other `by` makes its own announcement."""
    if by == ORGANISER:
        ledger.announce(AnsweredFor(question.seat))
    ledger.answer(question, question.default, by, key)


def _answer_for(
    ledger: Ledger, question: Question, read: Callable[[Question], Json], key: str
) -> None:
    sitting_in = ledger.game.roles.get(name=question.seat).opened
    if not (sitting_in or question.blocking):
        raise StaleQuestion(STALE)
    ledger.announce(AnsweredFor(question.seat))
    try:
        ledger.answer(question, read(question), ORGANISER, key)
    except IllegalAnswer:
        if sitting_in:
            raise
        raise IllegalAnswer(NOT_TOLD_WHY) from None
