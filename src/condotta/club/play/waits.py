"""Who has to answer what, and since when. It is public, so no secret answer changes it."""

from datetime import datetime
from typing import Any, Final, NamedTuple

from django.dispatch import receiver
from django.utils import timezone

from condotta.club.models import EVERYBODY, Game, Play
from condotta.club.models.absence import Wait
from condotta.club.play.audience import audience_of_change
from condotta.club.play.changes import Change, change_finishing
from condotta.club.runtime import queries
from condotta.kernel.engine.questions import Question
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase

IN_PRIVATE: Final = ""


class PendingAnswer(NamedTuple):
    seat: Seat
    since: datetime
    what: Phrase
    question: Question
    """Not to be shown, nor its id, unless `matter` is that id."""
    matter: str
    """With the seat, identifies it in public: a public question's id, or else blank."""


def pending_answers(game: Game, play: Play) -> list[PendingAnswer]:
    """The oldest first. A seat's private questions count as one: their number is secret."""
    waits = {(wait.seat, wait.matter): wait for wait in queries.of_game(Wait, game.id)}
    found = []
    for (seat, matter), question in _matters(play).items():
        wait = waits.get((seat, matter)) or _from_the_start(game, matter, question)
        what = (
            play.ruleset.rulebook.title_of(wait.clause) if matter == IN_PRIVATE else question.prompt
        )
        found.append(PendingAnswer(seat, wait.since, what, question, matter))
    return sorted(found, key=lambda pending: pending.since)


def _matters(play: Play) -> dict[tuple[Seat, str], Question]:
    matters: dict[tuple[Seat, str], Question] = {}
    for question in play.questions():
        if question.blocking:
            matter = question.id if play.is_public(question) else IN_PRIVATE
            matters.setdefault((question.seat, matter), question)
    awaited = play.waiting_for()
    return dict(sorted(matters.items(), key=lambda each: awaited.index(each[0][0])))


def _wait(game: Game, matter: str, question: Question, since: datetime) -> Wait:
    clause = question.step.clause
    return Wait(game=game, seat=question.seat, matter=matter, clause=clause, since=since)


def _from_the_start(game: Game, matter: str, question: Question) -> Wait:
    """For a wait that was never stored: it dates from the game's first entry."""
    started = game.entries.values_list("created", flat=True).first()
    return _wait(game, matter, question, started or game.created)


@receiver(change_finishing)
def _record(change: Change, **signal: Any) -> None:
    if change.play.position is change.before.position:
        return
    game, now = change.game, timezone.now()
    stored = {(wait.seat, wait.matter): wait for wait in queries.of_game(Wait, game.id)}
    before, fresh = _matters(change.before), []
    for (seat, matter), question in _matters(change.play).items():
        was = before.get((seat, matter))
        if was is None or (was.id != question.id and _is_public(change)):
            fresh.append(_wait(game, matter, question, now))
        elif stored.pop((seat, matter), None) is None:
            fresh.append(_from_the_start(game, matter, was))
    queries.execute(
        "DELETE FROM club_wait WHERE id IN", among=[each.id for each in stored.values()]
    )
    Wait.objects.bulk_create(fresh)


def _is_public(change: Change) -> bool:
    head = change.game.head
    if head is not None and head.audience == EVERYBODY and not change.corrected:
        return True
    return audience_of_change(change.before, change.play) == EVERYBODY
