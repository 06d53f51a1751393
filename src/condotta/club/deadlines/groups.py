"""Groups open questions by deadline."""

from typing import NamedTuple

from condotta.club.models import Play
from condotta.kernel.engine.questions import Question
from condotta.kernel.values import Seat


class DeadlineKey(NamedTuple):
    seat: Seat
    fixture: str = ""
    """Blank for the answers that need no table."""


def questions_by_deadline(play: Play) -> dict[DeadlineKey, list[Question]]:
    battles = play.table_battles()
    found: dict[DeadlineKey, list[Question]] = {}
    for question in play.questions():
        if question.blocking:
            at = (b.key for b in battles if question.seat in b.sides and b.settles(question.step))
            found.setdefault(DeadlineKey(question.seat, next(at, "")), []).append(question)
    # The agenda's own order could depend on a secret.
    awaited = play.waiting_for()
    return {key: found[key] for key in sorted(found, key=lambda o: (awaited.index(o.seat), o))}


def is_same_turn(before: Play, after: Play, asked: list[Question]) -> bool:
    """Whether what one seat is now asked belongs to the turn that it already had.

    A run of questions shares one deadline, until the game moves on or passes to somebody else.
    """
    earlier = [question for question in before.questions(asked[0].seat) if question.blocking]
    if before.position.chapter != after.position.chapter:
        return False
    if set(after.waiting_for()) <= set(before.waiting_for()):
        return not {q.branch for q in earlier}.isdisjoint(q.branch for q in asked)
    return not {q.id for q in earlier}.isdisjoint(q.id for q in asked)
