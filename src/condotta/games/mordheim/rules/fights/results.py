"""One side reports the fight, the other confirms, and the organiser settles disputes."""

from condotta.games.mordheim.rules.fights.arrivals import BeginGameTurn
from condotta.games.mordheim.rules.fights.events import Disputed, Reported, Settled
from condotta.games.mordheim.rules.fights.lineups import line_up
from condotta.games.mordheim.rules.fights.quick import resolve_quickly
from condotta.games.mordheim.rules.fights.reports import QUICK, Reporting
from condotta.games.mordheim.rules.records import FightId, Report
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.reports import Review, SendReport, Settle
from condotta.kernel.steps import Act, Fork, Step, Steps
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import Phrase, say


class AwaitResult(Act[Campaign], tag="await_result"):
    clause = "fight-result"
    fight: FightId

    def run(self, campaign: Campaign) -> Steps:
        fight = campaign.fights[self.fight]
        if empty := fight.empty_sides:
            campaign.update_fight(self.fight, report=None)
            return Fork({seat: line_up(seat, self.fight) for seat in empty}, then=[self])
        if fight.report == QUICK:
            return resolve_quickly(campaign, self.fight)
        if fight.report is not None:
            campaign.update_fight(self.fight, outcome=fight.report.outcome)
            return []
        branches: dict[str, list[Step[Campaign]]] = {}
        for seat in fight.sides:
            branches[f"report-{seat}"] = [ReportFight(seat, self.fight)]
            branches[f"arrivals-{seat}"] = [BeginGameTurn(seat, self.fight)]
        return Fork(branches | {"umpire": [SettleFight(ORGANISER, self.fight)]}, then=[self])


class ReportFight(SendReport[Campaign, Report], Reporting, tag="report_fight"):
    def prompt(self, campaign: Campaign) -> Phrase:
        phrase = (
            say("{place}: fight {opponent}, then report the result.")
            if self.record(campaign).disputed is None
            else say("{place}: agree on a new report with {opponent}, or wait for the organiser.")
        )
        return self.about_the_fight(campaign, phrase)

    def event(self, campaign: Campaign, *, quick: bool) -> Reported:
        return Reported(self.seat, self.record(campaign).area, quick)

    def review(self, opponent: Seat, report: Report) -> Step[Campaign]:
        return ReviewReport(opponent, self.fight, report)


class ReviewReport(Review[Campaign, Report], Reporting, tag="review_report"):
    report: Report

    def prompt(self, campaign: Campaign) -> Phrase:
        phrase = (
            say("{place}: {opponent} proposes quick resolution. Do you agree?")
            if self.is_quick()
            else say("{place}: {opponent} has reported the fight. Is this what happened?")
        )
        return self.about_the_fight(campaign, phrase)

    def event(self, campaign: Campaign, *, quick: bool) -> Disputed:
        return Disputed(self.seat, self.record(campaign).area, quick)


class SettleFight(Settle[Campaign, Report], Reporting, tag="settle_fight"):
    def prompt(self, campaign: Campaign) -> Phrase:
        return say("{place}: settle the fight.", place=campaign.place(self.fight))

    def event(self, campaign: Campaign, *, quick: bool) -> Settled:
        fight = self.record(campaign)
        return Settled(fight.attacker, fight.area)
