"""Answers that a player leaves in advance. None reports a fight, confirms one or forfeits one."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final

from condotta.kernel.fields import Option
from condotta.kernel.ruleset import StandingOrders
from condotta.kernel.steps import Ask, Step, Throw, Thrown
from condotta.kernel.values import Seat
from condotta.kernel.words import say
from condotta.rulesets.mordheim.books import excess
from condotta.rulesets.mordheim.declarations import Declare
from condotta.rulesets.mordheim.delays import DeployOne
from condotta.rulesets.mordheim.draft import DraftArea
from condotta.rulesets.mordheim.postbattle.advances import ChooseStat, LearnSkill
from condotta.rulesets.mordheim.postbattle.captives import DealWithCaptive, PayRansom, Verdict
from condotta.rulesets.mordheim.postbattle.disarming import LoseArms
from condotta.rulesets.mordheim.postbattle.exploration import KeepDice, RecordFind, ShiftDie
from condotta.rulesets.mordheim.postbattle.hiring import PayUpkeep
from condotta.rulesets.mordheim.postbattle.injuries import FightInThePits
from condotta.rulesets.mordheim.postbattle.market import Trade
from condotta.rulesets.mordheim.postbattle.on_paper import ReviseRoster
from condotta.rulesets.mordheim.postbattle.promotion import Promote
from condotta.rulesets.mordheim.postbattle.wyrdstone import SellWyrdstone
from condotta.rulesets.mordheim.state import Campaign
from condotta.rulesets.mordheim.terms import StateWishes
from condotta.rulesets.mordheim.update import FallBack, ReturnHome
from condotta.rulesets.mordheim.watch import PickInfiltrators

DRAFT: Final = Option("draft", say("In the draft, pick the richest area that I can."))
ORDERS: Final = (
    Option("watch", say("Always keep watch from where I stand.")),
    Option("terms", say("Once my opponent sets a fight up, agree to that scenario and event.")),
    Option("line_up", say("Choose for me who infiltrates, and who deploys if all are late.")),
    Option("server_dice", say("Always let the server roll my dice.")),
    Option("release_captives", say("Release any hero that I capture.")),
    Option("sell_captives", say("Sell any hero that I capture.")),
    Option("refuse_ransoms", say("Refuse every ransom that is asked of me.")),
    Option(
        "sequence",
        say(
            "Go through my post-battle sequences for me: pay the upkeep, "
            "take nothing from a special find, and sell and buy nothing."
        ),
    ),
    Option("withdraw", say("Choose for me where to go after a defeat or a stalemate.")),
)

_SEQUENCE: Final = (
    *(FightInThePits, ChooseStat, LearnSkill, Promote, KeepDice, ShiftDie, RecordFind),
    *(SellWyrdstone, LoseArms, PayUpkeep, Trade, ReviseRoster),
)
_BY_DEFAULT: Final[Mapping[type, str]] = {
    Declare: "watch",
    DeployOne: "line_up",
    PickInfiltrators: "line_up",
    PayRansom: "refuse_ransoms",
    FallBack: "withdraw",
    ReturnHome: "withdraw",
    **dict.fromkeys(_SEQUENCE, "sequence"),
}
"""The questions to which an order gives the passive answer."""

_VERDICTS: Final = {"release_captives": Verdict("released"), "sell_captives": Verdict("sold")}


def offered(campaign: Campaign, seat: Seat) -> Sequence[Option]:
    if campaign.phase == "over" or campaign.warbands[seat].status == "left":
        return ()
    drafts = campaign.phase in ("muster", "draft") and campaign.setup.under_way is None
    return (DRAFT, *ORDERS) if drafts else ORDERS


def answer(campaign: Campaign, step: Step[Campaign], ticked: Collection[str]) -> object:
    match step:
        case Throw() if "server_dice" in ticked:
            return Thrown()
        case DraftArea() if "draft" in ticked:
            kind, pages = campaign.warbands[step.seat].kind, campaign.setup.area
            return max(step.options(campaign), key=lambda area: pages[area].worth(kind))
        case StateWishes() if "terms" in ticked:
            # Never first: the warbands line up once both have spoken, which must be when they meet.
            fight = campaign.fights[step.fight]
            return fight.wishes.get(fight.opponent(step.seat))
        case DealWithCaptive():
            verdicts = [verdict for order, verdict in _VERDICTS.items() if order in ticked]
            return verdicts[0] if len(verdicts) == 1 else None
        case Trade() if excess((warband := campaign.warbands[step.seat]).kind, warband.roster):
            # No order says whom to dismiss.
            return None
        case Ask() if _BY_DEFAULT.get(type(step)) in ticked:
            return step.default(campaign)
    return None


STANDING_ORDERS: Final = StandingOrders(offered, answer)
