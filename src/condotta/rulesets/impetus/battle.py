"""A field battle: one side reports it, the other confirms, and the organiser settles disputes."""

from random import Random

from msgspec.structs import replace

from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field
from condotta.kernel.reviews import Reply, Review, with_version
from condotta.kernel.steps import Act, Fork, Form, Step, Steps
from condotta.kernel.values import ORGANISER, Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.aftermath import ApplyReport
from condotta.rulesets.impetus.contingents import BeginBattleTurn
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
    """Both sides are asked. The first report closes the other's question, so it counts once."""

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


class _Reporting(Form[Campaign, Report]):
    clause = "field-battle"
    for_people = True

    def subject(self, campaign: Campaign) -> object:
        return battle_as_seen(campaign)

    def fields(self, campaign: Campaign) -> list[Field]:
        return report_fields(campaign)

    def objection(self, campaign: Campaign, report: Report) -> Refusal | None:
        return report_objection(campaign, report)

    def default(self, campaign: Campaign) -> Report:
        return QUICK

    def sample(self, campaign: Campaign, rng: Random) -> Report:
        return sample_report(campaign, rng)

    def advice(self, campaign: Campaign, report: Report) -> list[Phrase]:
        return preview(campaign, report)


class ReportBattle(_Reporting, tag="report_battle"):
    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.fight.report is not None

    def prompt(self, campaign: Campaign) -> Phrase:
        city = campaign.setup.city_names[campaign.fight.city]
        return say("Fight the battle of {city}, then report it.", city=city)

    def then(self, campaign: Campaign, report: Report) -> Steps:
        battle, report = campaign.fight, tidied(report)
        campaign.battle = replace(battle, report=report, reporter=self.seat)
        campaign.announce(BattleReported(self.seat, battle.city, report == QUICK))
        return [ReviewReport(battle.opponent(self.seat), report)]


class ReviewReport(Review[Campaign], tag="review_report"):
    clause = "field-battle"
    report: Report

    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.fight.agreed

    def subject(self, campaign: Campaign) -> object:
        return battle_as_seen(campaign)

    def prompt(self, campaign: Campaign) -> Phrase:
        battle, setup = campaign.fight, campaign.setup
        message = (
            say("{realm} proposes quick resolution for the battle of {city}. Do you agree?")
            if self.is_quick()
            else say("{realm} has reported the battle of {city}. Is this what happened?")
        )
        reporter = setup.seat_names[battle.opponent(self.seat)]
        return message.about(realm=reporter, city=setup.city_names[battle.city])

    def is_quick(self) -> bool:
        return self.report == QUICK

    def advice(self, campaign: Campaign, reply: Reply) -> list[Phrase]:
        return preview(campaign, self.report) if reply is True else []

    def then(self, campaign: Campaign, reply: Reply) -> Steps:
        battle, quick = campaign.fight, self.is_quick()
        if reply is True:
            campaign.battle = replace(battle, agreed=True)
            return []
        if not quick:
            versions = with_version(battle.versions, battle.opponent(self.seat), self.report, reply)
            battle = replace(battle, disputed=self.report, versions=versions)
        campaign.battle = replace(battle, report=None, reporter=None)
        campaign.announce(ReportDisputed(self.seat, quick))
        return []


class SettleBattle(_Reporting, tag="settle_battle"):
    """The organiser's word needs no confirming, and he may give it at any time."""

    blocking = False

    def prompt(self, campaign: Campaign) -> Phrase:
        city = campaign.setup.city_names[campaign.fight.city]
        return say("Settle the battle of {city}.", city=city)

    def then(self, campaign: Campaign, report: Report) -> Steps:
        campaign.battle = replace(campaign.fight, report=tidied(report), agreed=True)
        campaign.announce(BattleSettled(campaign.fight.city))
        return []
