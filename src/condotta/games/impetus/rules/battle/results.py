"""A field battle: one side reports it, the other confirms, and the organiser settles disputes."""

from condotta.games.impetus.rules.battle import events
from condotta.games.impetus.rules.battle.aftermath import ApplyReport
from condotta.games.impetus.rules.battle.quick import resolve_quickly
from condotta.games.impetus.rules.battle.reports import Reporting
from condotta.games.impetus.rules.contingents.arrivals import BeginBattleTurn
from condotta.games.impetus.rules.records import Battle, BattleKind, Report
from condotta.games.impetus.rules.setup import CityId
from condotta.games.impetus.rules.state import Campaign
from condotta.kernel.reports import Review, SendReport, Settle
from condotta.kernel.steps import Act, Fork, Step, Steps
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import Phrase, say


def join_battle(
    campaign: Campaign, kind: BattleKind, city: CityId, attacker: Seat, defender: Seat
) -> list[Step[Campaign]]:
    campaign.battle = Battle(kind, city, attacker, defender)
    campaign.announce(events.BattleJoined(attacker, defender, city))
    return [AwaitResult()]


class AwaitResult(Act[Campaign], tag="await_result"):
    clause = "field-battle"

    def run(self, campaign: Campaign) -> Steps:
        battle = campaign.current_battle
        if battle.agreed and battle.report is not None:
            quick = battle.report.outcome == "quick"
            return resolve_quickly(campaign) if quick else [ApplyReport(battle.report)]
        branches: dict[str, list[Step[Campaign]]]
        branches = {f"report-{seat}": [ReportBattle(seat)] for seat in battle.principals}
        if campaign.contingents:
            for seat in (*battle.principals, *(each.sender for each in campaign.contingents)):
                branches[f"table-{seat}"] = [BeginBattleTurn(seat)]
        branches["umpire"] = [SettleBattle(ORGANISER)]
        return Fork(branches, then=[self])


class ReportBattle(SendReport[Campaign, Report], Reporting, tag="report_battle"):
    def prompt(self, campaign: Campaign) -> Phrase:
        city = campaign.setup.city_names[campaign.current_battle.city]
        return say("Fight the battle of {city}, then report it.", city=city)

    def event(self, campaign: Campaign, *, quick: bool) -> events.BattleReported:
        return events.BattleReported(self.seat, campaign.current_battle.city, quick)

    def review(self, opponent: Seat, report: Report) -> Step[Campaign]:
        return ReviewReport(opponent, report)


class ReviewReport(Review[Campaign, Report], Reporting, tag="review_report"):
    report: Report

    def prompt(self, campaign: Campaign) -> Phrase:
        battle, setup = campaign.current_battle, campaign.setup
        message = (
            say("{realm} proposes quick resolution for the battle of {city}. Do you agree?")
            if self.is_quick()
            else say("{realm} has reported the battle of {city}. Is this what happened?")
        )
        reporter = setup.seat_names[battle.opponent(self.seat)]
        return message.about(realm=reporter, city=setup.city_names[battle.city])

    def event(self, campaign: Campaign, *, quick: bool) -> events.ReportDisputed:
        return events.ReportDisputed(self.seat, quick)


class SettleBattle(Settle[Campaign, Report], Reporting, tag="settle_battle"):
    def prompt(self, campaign: Campaign) -> Phrase:
        city = campaign.setup.city_names[campaign.current_battle.city]
        return say("Settle the battle of {city}.", city=city)

    def event(self, campaign: Campaign, *, quick: bool) -> events.BattleSettled:
        return events.BattleSettled(campaign.current_battle.city)
