"""One side reports the fight, the other confirms, and the organiser settles disputes."""

from collections.abc import Iterable
from random import Random
from typing import Any

from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field
from condotta.kernel.reports import ReportStep, Review, SendReport, Settle
from condotta.kernel.steps import Abandon, Act, Fork, Step, Steps
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.mordheim.arrivals import BeginGameTurn
from condotta.rulesets.mordheim.contradictions import contradictions
from condotta.rulesets.mordheim.events.fights import Disputed, Reported, Settled
from condotta.rulesets.mordheim.lineups import line_up
from condotta.rulesets.mordheim.quick import plausible_report, resolve_quickly
from condotta.rulesets.mordheim.records import Fight, FightId, Report
from condotta.rulesets.mordheim.reports import (
    QUICK,
    report_fields,
    report_objection,
    summary,
    tidied,
)
from condotta.rulesets.mordheim.state import Campaign


class AwaitResult(Act[Campaign], tag="await_result"):
    clause = "fight-result"
    fight: FightId

    def run(self, campaign: Campaign) -> Steps:
        fight = campaign.fights[self.fight]
        if empty := fight.empty_sides:
            campaign.amend(self.fight, report=None)
            return Fork({seat: line_up(seat, self.fight) for seat in empty}, then=[self])
        if fight.report == QUICK:
            return resolve_quickly(campaign, self.fight)
        if fight.report is not None:
            campaign.amend(self.fight, outcome=fight.report.outcome)
            return []
        branches: dict[str, list[Step[Campaign]]] = {}
        for seat in fight.sides:
            branches[f"report-{seat}"] = [ReportFight(seat, self.fight)]
            branches[f"arrivals-{seat}"] = [BeginGameTurn(seat, self.fight)]
        return Fork(branches | {"umpire": [SettleFight(ORGANISER, self.fight)]}, then=[self])


class _Reporting(ReportStep[Campaign, Report]):
    clause = "fight-result"
    quick = QUICK
    fight: FightId

    def record(self, campaign: Campaign) -> Fight:
        return campaign.fights[self.fight]

    def update(self, campaign: Campaign, /, **fields: Any) -> None:
        campaign.amend(self.fight, **fields)

    def lapsed(self, campaign: Campaign) -> bool:
        return bool(self.record(campaign).empty_sides)

    def fields(self, campaign: Campaign) -> list[Field]:
        return report_fields(campaign.setup, self.record(campaign))

    def objection(self, campaign: Campaign, report: Report) -> Refusal | None:
        return report_objection(self.record(campaign), report)

    def tidied(self, campaign: Campaign, report: Report) -> Report:
        return tidied(self.record(campaign), report)

    def sample_report(self, campaign: Campaign, rng: Random) -> Report:
        return plausible_report(self.record(campaign), rng)

    def summary(self, campaign: Campaign, report: Report) -> list[Phrase]:
        return summary(campaign.setup, self.record(campaign), report)

    def contradictions(self, campaign: Campaign, report: Report) -> Iterable[Phrase]:
        return contradictions(campaign.setup, self.record(campaign), report)

    def accept(self, campaign: Campaign) -> Steps:
        return [Abandon()]

    def _about(self, campaign: Campaign, phrase: Phrase) -> Phrase:
        opponent = campaign.setup.seat_names[self.record(campaign).opponent(self.seat)]
        return phrase.about(place=campaign.place(self.fight), opponent=opponent)


class ReportFight(SendReport[Campaign, Report], _Reporting, tag="report_fight"):
    def prompt(self, campaign: Campaign) -> Phrase:
        phrase = (
            say("{place}: fight {opponent}, then report the result.")
            if self.record(campaign).disputed is None
            else say("{place}: agree on a new report with {opponent}, or wait for the organiser.")
        )
        return self._about(campaign, phrase)

    def event(self, campaign: Campaign, *, quick: bool) -> Reported:
        return Reported(self.seat, self.record(campaign).area, quick)

    def review(self, opponent: Seat, report: Report) -> Step[Campaign]:
        return ReviewReport(opponent, self.fight, report)


class ReviewReport(Review[Campaign, Report], _Reporting, tag="review_report"):
    report: Report

    def prompt(self, campaign: Campaign) -> Phrase:
        phrase = (
            say("{place}: {opponent} proposes quick resolution. Do you agree?")
            if self.is_quick()
            else say("{place}: {opponent} has reported the fight. Is this what happened?")
        )
        return self._about(campaign, phrase)

    def event(self, campaign: Campaign, *, quick: bool) -> Disputed:
        return Disputed(self.seat, self.record(campaign).area, quick)


class SettleFight(Settle[Campaign, Report], _Reporting, tag="settle_fight"):
    def prompt(self, campaign: Campaign) -> Phrase:
        return say("{place}: settle the fight.", place=campaign.place(self.fight))

    def event(self, campaign: Campaign, *, quick: bool) -> Settled:
        fight = self.record(campaign)
        return Settled(fight.attacker, fight.area)
