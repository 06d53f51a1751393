"""A battle's reports as both campaigns show them: to be confirmed, or compared in a dispute."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from django.http import QueryDict

from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.questions import Question
from condotta.kernel.reviews import LONGEST_REASON, Version
from condotta.kernel.values import Seat, encode
from condotta.kernel.words import Phrase
from condotta.web.cards import answer_from
from condotta.web.sides import Side


class Contested(Protocol):
    """A battle or a fight."""

    @property
    def report(self) -> Any: ...
    @property
    def reporter(self) -> Seat | None: ...
    @property
    def disputed(self) -> Any: ...
    @property
    def versions(self) -> Sequence[Version[Any]]: ...
    def opponent(self, seat: Seat) -> Seat: ...


@dataclass
class Account:
    """One report, in words."""

    report: object
    lines: list[Phrase]
    contradictions: list[Phrase]
    author: Side | None = None
    opponent: Side | None = None
    reason: str | None = None
    """The opponent's, for disputing it. None while he has yet to reply."""

    @property
    def json(self) -> str:
        return encode(self.report).decode()


@dataclass
class Confirmation:
    question: Question
    account: Account
    longest_reason: int = LONGEST_REASON


def accounts_of(
    battle: Contested, sides: dict[Seat, Side], tell: Callable[[Any], Account]
) -> list[Account]:
    """Each side's disputed report, and then any new one that waits."""
    if battle.disputed is None:
        return []

    def signed(seat: Seat, report: object, reason: str | None) -> Account:
        author, opponent = sides[seat], sides[battle.opponent(seat)]
        return replace(tell(report), author=author, opponent=opponent, reason=reason)

    # A game that an earlier release stored in mid-dispute does not say whose report it was.
    accounts = [signed(v.seat, v.report, v.reason) for v in battle.versions]
    accounts = accounts or [tell(battle.disputed)]
    if battle.report and battle.reporter and battle.report.outcome != "quick":
        accounts.append(signed(battle.reporter, battle.report, None))
    return accounts


def report_from(question: Question, posted: QueryDict) -> Any:
    """What is marked on the sheet, or None if that is not yet a report."""
    try:
        return question.read(answer_from(question, posted))
    except IllegalAnswer:
        return None
