"""Who has to do what, and since when. All of it is public, so none of it moves on a secret act."""

from datetime import datetime
from typing import Any, Final, NamedTuple

from django.dispatch import receiver
from django.utils import timezone

from condotta.club.models import EVERYBODY, Game, Play
from condotta.club.models.absence import Wait
from condotta.club.play.audience import witnesses
from condotta.club.play.ledger import Ledger, ledger_closing
from condotta.club.runtime import queries
from condotta.kernel.engine.questions import Question
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say

IN_PRIVATE: Final = ""


class Debt(NamedTuple):
    seat: Seat
    since: datetime
    what: Phrase
    question: Question
    """Not to be shown, nor its id, unless `matter` is that id."""
    matter: str
    """With the seat, names the debt in public: an overt question's id, or else blank."""


def debts(game: Game, play: Play) -> list[Debt]:
    """The oldest first. What a seat is asked in private is one debt: a count would tell tales."""
    waits = {(wait.seat, wait.matter): wait for wait in queries.of_game(Wait, game.id)}
    found = []
    for (seat, matter), question in _matters(play).items():
        wait = waits.get((seat, matter)) or _from_the_start(game, matter, question)
        what = title_of(play, wait.clause) if matter == IN_PRIVATE else question.prompt
        found.append(Debt(seat, wait.since, what, question, matter))
    return sorted(found, key=lambda debt: debt.since)


def _matters(play: Play) -> dict[tuple[Seat, str], Question]:
    matters: dict[tuple[Seat, str], Question] = {}
    for question in play.questions():
        if question.blocking:
            matter = question.id if play.is_overt(question) else IN_PRIVATE
            matters.setdefault((question.seat, matter), question)
    awaited = play.waiting_for()
    return dict(sorted(matters.items(), key=lambda each: awaited.index(each[0][0])))


def title_of(play: Play, clause: str) -> Phrase:
    titles = (each.title for each in play.ruleset.rulebook.clauses() if each.name == clause)
    return next(titles, say("An answer"))


def _wait(game: Game, matter: str, question: Question, since: datetime) -> Wait:
    clause = question.step.clause
    return Wait(game=game, seat=question.seat, matter=matter, clause=clause, since=since)


def _from_the_start(game: Game, matter: str, question: Question) -> Wait:
    """No ledger closes on a game's first entry."""
    started = game.entries.values_list("created", flat=True).first()
    return _wait(game, matter, question, started or game.created)


@receiver(ledger_closing)
def _record(ledger: Ledger, **signal: Any) -> None:
    if ledger.play.position is ledger.before.position:
        return
    game, now = ledger.game, timezone.now()
    stored = {(wait.seat, wait.matter): wait for wait in queries.of_game(Wait, game.id)}
    before, fresh = _matters(ledger.before), []
    for (seat, matter), question in _matters(ledger.play).items():
        was = before.get((seat, matter))
        if was is None or (was.id != question.id and _is_public(ledger)):
            fresh.append(_wait(game, matter, question, now))
        elif stored.pop((seat, matter), None) is None:
            fresh.append(_from_the_start(game, matter, was))
    queries.change("DELETE FROM club_wait WHERE id IN", among=[each.id for each in stored.values()])
    Wait.objects.bulk_create(fresh)


def _is_public(ledger: Ledger) -> bool:
    head = ledger.game.head
    if head is not None and head.audience == EVERYBODY and not ledger.corrected:
        return True
    return witnesses(ledger.before, ledger.play) == EVERYBODY
