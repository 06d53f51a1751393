"""A table battle's reports on a page: to be sent, confirmed, or compared in a dispute."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.http import QueryDict

from condotta.kernel.engine.questions import Question
from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.reports import LONGEST_REASON, BattleRecord, ReportForm, Review, Settle
from condotta.kernel.values import Seat, encode
from condotta.kernel.words import Phrase
from condotta.web.game.question_cards import QuestionCard, answer_from, card_for
from condotta.web.game.sides import Side


@dataclass
class ReportSummary:
    """One report, in words."""

    report: object
    lines: list[Phrase]
    contradictions: list[Phrase]
    author: Side | None = None
    opponent: Side | None = None
    reason: str | None = None
    """The opponent's, for disputing it. None until the opponent replies."""

    @property
    def json(self) -> str:
        return encode(self.report).decode()


@dataclass
class Reports:
    """For `questions/reports.html`. The questions are the reader's, and about no other battle."""

    battle: BattleRecord[Any]
    questions: Sequence[Question]
    sides: dict[Seat, Side]
    longest_reason = LONGEST_REASON

    @cached_property
    def form(self) -> Question | None:
        return next((q for q in self.questions if isinstance(q.step, ReportForm)), None)

    @cached_property
    def review(self) -> Question | None:
        return next((q for q in self.questions if isinstance(q.step, Review)), None)

    @cached_property
    def to_confirm(self) -> ReportSummary | None:
        if self.review and isinstance(step := self.review.step, Review) and not step.is_quick():
            return summarise(self.review, step.report)
        return None

    @property
    def quick_proposal(self) -> QuestionCard | None:
        return card_for(self.review) if self.review and not self.to_confirm else None

    @cached_property
    def versions(self) -> list[ReportSummary]:
        """Each side's disputed report, and then any new one that waits."""
        battle, form = self.battle, self.form
        if form is None or battle.disputed is None:
            return []

        def signed(seat: Seat, report: object, reason: str | None) -> ReportSummary:
            author, opponent = self.sides[seat], self.sides[battle.opponent(seat)]
            return replace(summarise(form, report), author=author, opponent=opponent, reason=reason)

        # A game that an earlier release stored in mid-dispute does not say whose report it was.
        versions = [signed(v.seat, v.report, v.reason) for v in battle.versions]
        versions = versions or [summarise(form, battle.disputed)]
        if battle.report and battle.reporter and battle.report.outcome != "quick":
            versions.append(signed(battle.reporter, battle.report, None))
        return versions


def summarise(question: Question, report: object) -> ReportSummary:
    step: Any = question.step
    state = question.position.state
    return ReportSummary(
        report, step.summary(state, report), list(step.contradictions(state, report))
    )


def dispute_to_settle(questions: Iterable[Question]) -> Question | None:
    for question in questions:
        step, state = question.step, question.position.state
        if isinstance(step, Settle) and step.record(state).is_disputed:
            return question
    return None


def report_from(question: Question, posted: QueryDict) -> Any:
    """What is marked on the sheet, or None if that is not yet a report."""
    try:
        return question.read(answer_from(question, posted))
    except IllegalAnswer:
        return None
