"""A table battle's result: one side reports it, the other confirms, the organiser settles disputes.

A rule set says what its reports are in one subclass of `ReportStep`. It mixes that into a
`SendReport`, a `Review` and a `Settle`, each with its own tag, prompt and event.
"""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, ClassVar, Final, Generic, Protocol, TypeAlias, TypeVar

from condotta.kernel.errors import Refusal
from condotta.kernel.events import Event
from condotta.kernel.names import fits_a_line
from condotta.kernel.steps import Ask, Choice, Form, StateT, Step, Steps
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, Words, say

LONGEST_REASON: Final = 200


class HasOutcome(Protocol):
    @property
    def outcome(self) -> str:
        """`quick` only proposes to leave the battle to the dice."""


ReportT = TypeVar("ReportT", bound=HasOutcome)


class Dispute(Value):
    """The answer `False`, with what is wrong with the report."""

    reason: str


Reply: TypeAlias = bool | Dispute


class DisputedReport(Value, Generic[ReportT]):
    """A side's report that the other has disputed."""

    seat: Seat
    report: ReportT
    reason: str = ""


class BattleRecord(Value, Generic[ReportT], kw_only=True):
    """What the state keeps of a battle's reports."""

    report: ReportT | None = None
    reporter: Seat | None = None
    disputed: ReportT | None = None
    versions: tuple[DisputedReport[ReportT], ...] = ()
    """Each side's latest."""

    @abstractmethod
    def opponent(self, seat: Seat) -> Seat: ...

    @property
    def is_disputed(self) -> bool:
        return self.disputed is not None and self.report is None


class ReportStep(Ask[StateT, Any], Generic[StateT, ReportT]):
    """What the three steps need of a rule set, besides a form's `fields` and `objection`."""

    for_people = True
    quick: ClassVar[Any]
    """The report that proposes quick resolution."""

    @abstractmethod
    def record(self, state: StateT, /) -> BattleRecord[ReportT]: ...

    @abstractmethod
    def update(self, state: StateT, /, **fields: Any) -> None:
        """Change those fields of the record."""

    @abstractmethod
    def tidied(self, state: StateT, report: ReportT, /) -> ReportT:
        """One spelling for each result, so that equal results make equal games."""

    @abstractmethod
    def sample_report(self, state: StateT, rng: Random, /) -> ReportT:
        """One that the table could have given."""

    @abstractmethod
    def summary(self, state: StateT, report: ReportT, /) -> list[Phrase]:
        """The report in words, for its author to check and the opponent to confirm."""

    def contradictions(self, state: StateT, report: ReportT, /) -> Iterable[Phrase]:
        """Where the result does not fit the losses. It may still be sent: the table decides."""
        return ()

    @abstractmethod
    def event(self, state: StateT, /, *, quick: bool) -> Event[Any]:
        """The log's line for a report that this step has sent, disputed or settled."""

    @abstractmethod
    def accept(self, state: StateT, /) -> Steps:
        """Accepts the record's report as the result, and closes the battle's other questions."""


class ReportForm(ReportStep[StateT, ReportT], Form[StateT, ReportT]):
    @classmethod
    def answer_type(cls) -> Any:
        return type(cls.quick)

    def default(self, state: StateT, /) -> Any:
        return self.quick

    def sample(self, state: StateT, rng: Random, /) -> Any:
        return self.quick if rng.random() < 0.75 else self.sample_report(state, rng)

    def advice(self, state: StateT, report: ReportT, /) -> list[Phrase]:
        return self.summary(state, report)


class SendReport(ReportForm[StateT, ReportT]):
    """Both sides are asked. The first report closes the other's question, so it counts once."""

    @abstractmethod
    def review(self, opponent: Seat, report: ReportT, /) -> Step[StateT]: ...

    def lapsed(self, state: StateT, /) -> bool:
        return self.record(state).report is not None or super().lapsed(state)

    def then(self, state: StateT, report: ReportT, /) -> Steps:
        report = self.tidied(state, report)
        self.update(state, report=report, reporter=self.seat)
        state.announce(self.event(state, quick=report == self.quick))
        return [self.review(self.record(state).opponent(self.seat), report)]


class Settle(ReportForm[StateT, ReportT]):
    """The organiser may give the result at any time, and nobody confirms it."""

    blocking = False

    def then(self, state: StateT, report: ReportT, /) -> Steps:
        report = self.tidied(state, report)
        self.update(state, report=report)
        state.announce(self.event(state, quick=report == self.quick))
        return self.accept(state)


class Review(ReportStep[StateT, ReportT], Choice[StateT, Reply]):
    """Asks a seat to confirm the other's report."""

    @property
    @abstractmethod
    def report(self) -> ReportT:
        """Make it a field. It is then part of the question, so a late tap confirms no other."""

    def is_quick(self) -> bool:
        return self.report.outcome == "quick"

    def options(self, state: StateT, /) -> list[Reply]:
        return [True, False]

    def also_accepts(self, state: StateT, reply: Reply, /) -> bool:
        disputes = isinstance(reply, Dispute) and fits_a_line(reply.reason, LONGEST_REASON)
        return disputes and not self.is_quick()

    def why_not(self, state: StateT, reply: Reply, /) -> Refusal | None:
        too_long = say("{field} takes one line of up to {most} characters.")
        reason = too_long.about(field=say("Reason"), most=LONGEST_REASON)
        return None if self.is_quick() else Refusal(self.clause, reason)

    def label(self, state: StateT, reply: Reply, /) -> Words:
        if self.is_quick():
            return say("Agree") if reply is True else say("Fight it on the table")
        return say("Confirm the report") if reply is True else say("Dispute it")

    def sample(self, options: Sequence[Reply], rng: Random, /) -> Reply:
        return rng.random() < 0.9

    def advice(self, state: StateT, reply: Reply, /) -> list[Phrase]:
        return self.summary(state, self.report) if reply is True else []

    def then(self, state: StateT, reply: Reply, /) -> Steps:
        if reply is True:
            return self.accept(state)
        if not self.is_quick():
            record = self.record(state)
            reason = reply.reason.strip() if isinstance(reply, Dispute) else ""
            latest = DisputedReport(record.opponent(self.seat), self.report, reason)
            others = (each for each in record.versions if each.seat != latest.seat)
            self.update(state, disputed=self.report, versions=(*others, latest))
        self.update(state, report=None, reporter=None)
        state.announce(self.event(state, quick=self.is_quick()))
        return []
