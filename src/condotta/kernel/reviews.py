"""What happened at the table is taken on the word of both sides."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Final, Generic, TypeAlias, TypeVar

from condotta.kernel.errors import Refusal
from condotta.kernel.names import fits_a_line
from condotta.kernel.steps import Choice, StateT
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Words, say

ReportT = TypeVar("ReportT")

LONGEST_REASON: Final = 200


class Dispute(Value):
    """The answer `False`, with what is wrong with the report."""

    reason: str


Reply: TypeAlias = bool | Dispute


class Version(Value, Generic[ReportT]):
    """A side's report that the other has disputed."""

    seat: Seat
    report: ReportT
    reason: str = ""


def with_version(
    versions: Sequence[Version[ReportT]], seat: Seat, report: ReportT, reply: Reply
) -> tuple[Version[ReportT], ...]:
    """Only each side's latest is kept."""
    reason = reply.reason.strip() if isinstance(reply, Dispute) else ""
    return (*(each for each in versions if each.seat != seat), Version(seat, report, reason))


class Review(Choice[StateT, Reply]):
    """Asks a seat to confirm the other's report.

    Keep the report in a field: it is then part of the question, so a late tap cannot
    confirm a different one.
    """

    for_people = True

    @abstractmethod
    def is_quick(self) -> bool:
        """Whether the report only proposes to leave the battle to the dice."""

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
