"""One side reports the fight, the other confirms, and the organiser settles disputes."""

from random import Random

from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field
from condotta.kernel.reviews import Reply, Review, with_version
from condotta.kernel.steps import Abandon, Act, Fork, Form, Step, Steps
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import Phrase, say
from condotta.rulesets.mordheim.arrivals import BeginGameTurn
from condotta.rulesets.mordheim.events.fights import Disputed, Reported, Settled
from condotta.rulesets.mordheim.lineups import line_up
from condotta.rulesets.mordheim.quick import plausible_report, resolve_quickly
from condotta.rulesets.mordheim.records import FightId, Report
from condotta.rulesets.mordheim.reports import (
    QUICK,
    report_fields,
    report_objection,
    summary,
    tidied,
)
from condotta.rulesets.mordheim.state import Campaign


class AwaitResult(Act[Campaign], tag="await_result"):
    """Both sides are asked. The first report closes the other's question, so it counts once."""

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


class _Reporting(Form[Campaign, Report]):
    clause = "fight-result"
    for_people = True
    fight: FightId

    def lapsed(self, campaign: Campaign) -> bool:
        return bool(campaign.fights[self.fight].empty_sides)

    def fields(self, campaign: Campaign) -> list[Field]:
        return report_fields(campaign.setup, campaign.fights[self.fight])

    def objection(self, campaign: Campaign, report: Report) -> Refusal | None:
        return report_objection(campaign.fights[self.fight], report)

    def default(self, campaign: Campaign) -> Report:
        return QUICK

    def sample(self, campaign: Campaign, rng: Random) -> Report:
        return QUICK if rng.random() < 0.75 else plausible_report(campaign.fights[self.fight], rng)

    def advice(self, campaign: Campaign, report: Report) -> list[Phrase]:
        return summary(campaign.setup, campaign.fights[self.fight], report)


class ReportFight(_Reporting, tag="report_fight"):
    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.fights[self.fight].report is not None or _Reporting.lapsed(self, campaign)

    def prompt(self, campaign: Campaign) -> Phrase:
        fight = campaign.fights[self.fight]
        phrase = (
            say("{place}: fight {opponent}, then report the result.")
            if fight.disputed is None
            else say("{place}: agree on a new report with {opponent}, or wait for the organiser.")
        )
        opponent = campaign.setup.seat_names[fight.opponent(self.seat)]
        return phrase.about(place=campaign.place(self.fight), opponent=opponent)

    def then(self, campaign: Campaign, report: Report) -> Steps:
        fight = campaign.fights[self.fight]
        report = tidied(fight, report)
        campaign.amend(self.fight, report=report, reporter=self.seat)
        campaign.announce(Reported(self.seat, fight.area, report == QUICK))
        return [ReviewReport(fight.opponent(self.seat), self.fight, report)]


class ReviewReport(Review[Campaign], tag="review_report"):
    clause = "fight-result"
    fight: FightId
    report: Report

    def lapsed(self, campaign: Campaign) -> bool:
        return bool(campaign.fights[self.fight].empty_sides)

    def prompt(self, campaign: Campaign) -> Phrase:
        phrase = (
            say("{place}: {opponent} proposes quick resolution. Do you agree?")
            if self.is_quick()
            else say("{place}: {opponent} has reported the fight. Is this what happened?")
        )
        opponent = campaign.setup.seat_names[campaign.fights[self.fight].opponent(self.seat)]
        return phrase.about(place=campaign.place(self.fight), opponent=opponent)

    def is_quick(self) -> bool:
        return self.report == QUICK

    def advice(self, campaign: Campaign, reply: Reply) -> list[Phrase]:
        fight = campaign.fights[self.fight]
        return summary(campaign.setup, fight, self.report) if reply is True else []

    def then(self, campaign: Campaign, reply: Reply) -> Steps:
        if reply is True:
            return [Abandon()]
        fight, quick = campaign.fights[self.fight], self.is_quick()
        if not quick:
            versions = with_version(fight.versions, fight.opponent(self.seat), self.report, reply)
            campaign.amend(self.fight, disputed=self.report, versions=versions)
        campaign.amend(self.fight, report=None)
        campaign.announce(Disputed(self.seat, fight.area, quick))
        return []


class SettleFight(_Reporting, tag="settle_fight"):
    """The organiser's word needs no confirming."""

    blocking = False

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("{place}: settle the fight.", place=campaign.place(self.fight))

    def then(self, campaign: Campaign, report: Report) -> Steps:
        fight = campaign.fights[self.fight]
        campaign.amend(self.fight, report=tidied(fight, report))
        campaign.announce(Settled(fight.attacker, fight.area))
        return [Abandon()]
