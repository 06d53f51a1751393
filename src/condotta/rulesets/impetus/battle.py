"""A field battle: one side reports it, the other confirms, and the organiser settles disputes."""

from collections.abc import Iterable
from random import Random
from typing import Any

from msgspec.structs import replace

from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field
from condotta.kernel.reports import ReportStep, Review, SendReport, Settle
from condotta.kernel.steps import Act, Fork, Step, Steps
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.aftermath import ApplyReport
from condotta.rulesets.impetus.contingents import BeginBattleTurn
from condotta.rulesets.impetus.contradictions import contradictions
from condotta.rulesets.impetus.events.battle import (
    BattleJoined,
    BattleReported,
    BattleSettled,
    ReportDisputed,
)
from condotta.rulesets.impetus.quick import resolve_quickly
from condotta.rulesets.impetus.records import Battle, BattleKind, Report
from condotta.rulesets.impetus.reports import (
    QUICK,
    preview,
    report_fields,
    report_objection,
    sample_report,
    tidied,
)
from condotta.rulesets.impetus.setup import CityId
from condotta.rulesets.impetus.state import Campaign
from condotta.rulesets.impetus.view import battle_sheet


def join_battle(
    campaign: Campaign, kind: BattleKind, city: CityId, attacker: Seat, defender: Seat
) -> list[Step[Campaign]]:
    campaign.battle = Battle(kind, city, attacker, defender)
    campaign.announce(BattleJoined(attacker, defender, city))
    return [AwaitResult()]


def battle_as_seen(campaign: Campaign) -> object:
    """Arrivals are left out: a roll at the table must not spoil a half-typed report."""
    battle = campaign.fight
    armies = [(seat, campaign.realms[seat].army) for seat in battle.principals]
    return battle.kind, battle.city, armies, campaign.pledges


class AwaitResult(Act[Campaign], tag="await_result"):
    clause = "field-battle"

    def run(self, campaign: Campaign) -> Steps:
        battle = campaign.fight
        if battle.agreed and battle.report is not None:
            quick = battle.report.outcome == "quick"
            return resolve_quickly(campaign) if quick else [ApplyReport(battle.report)]
        branches: dict[str, list[Step[Campaign]]] = {
            f"report-{seat}": [ReportBattle(seat)] for seat in battle.principals
        }
        if campaign.contingents:
            for seat in (*battle.principals, *(each.sender for each in campaign.contingents)):
                branches[f"table-{seat}"] = [BeginBattleTurn(seat)]
        branches["umpire"] = [SettleBattle(ORGANISER)]
        return Fork(branches, then=[self])


class _Reporting(ReportStep[Campaign, Report]):
    clause = "field-battle"
    quick = QUICK

    def record(self, campaign: Campaign) -> Battle:
        return campaign.fight

    def update(self, campaign: Campaign, /, **fields: Any) -> None:
        campaign.battle = replace(campaign.fight, **fields)

    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.fight.agreed

    def subject(self, campaign: Campaign) -> object:
        return battle_as_seen(campaign)

    def fields(self, campaign: Campaign) -> list[Field]:
        return report_fields(campaign)

    def objection(self, campaign: Campaign, report: Report) -> Refusal | None:
        return report_objection(campaign, report)

    def tidied(self, campaign: Campaign, report: Report) -> Report:
        return tidied(report)

    def sample_report(self, campaign: Campaign, rng: Random) -> Report:
        return sample_report(campaign, rng)

    def summary(self, campaign: Campaign, report: Report) -> list[Phrase]:
        return preview(campaign, report)

    def contradictions(self, campaign: Campaign, report: Report) -> Iterable[Phrase]:
        return contradictions(campaign.setup, battle_sheet(campaign), report, {})

    def accept(self, campaign: Campaign) -> Steps:
        self.update(campaign, agreed=True)
        return []


class ReportBattle(SendReport[Campaign, Report], _Reporting, tag="report_battle"):
    def prompt(self, campaign: Campaign) -> Phrase:
        city = campaign.setup.city_names[campaign.fight.city]
        return say("Fight the battle of {city}, then report it.", city=city)

    def event(self, campaign: Campaign, *, quick: bool) -> BattleReported:
        return BattleReported(self.seat, campaign.fight.city, quick)

    def review(self, opponent: Seat, report: Report) -> Step[Campaign]:
        return ReviewReport(opponent, report)


class ReviewReport(Review[Campaign, Report], _Reporting, tag="review_report"):
    report: Report

    def prompt(self, campaign: Campaign) -> Phrase:
        battle, setup = campaign.fight, campaign.setup
        message = (
            say("{realm} proposes quick resolution for the battle of {city}. Do you agree?")
            if self.is_quick()
            else say("{realm} has reported the battle of {city}. Is this what happened?")
        )
        reporter = setup.seat_names[battle.opponent(self.seat)]
        return message.about(realm=reporter, city=setup.city_names[battle.city])

    def event(self, campaign: Campaign, *, quick: bool) -> ReportDisputed:
        return ReportDisputed(self.seat, quick)


class SettleBattle(Settle[Campaign, Report], _Reporting, tag="settle_battle"):
    def prompt(self, campaign: Campaign) -> Phrase:
        city = campaign.setup.city_names[campaign.fight.city]
        return say("Settle the battle of {city}.", city=city)

    def event(self, campaign: Campaign, *, quick: bool) -> BattleSettled:
        return BattleSettled(campaign.fight.city)
