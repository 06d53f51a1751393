"""Answers that a player leaves in advance. None reports a fight, confirms one or forfeits one."""

from collections.abc import Sequence
from typing import Final

from condotta.games.mordheim.rules.city.draft import DraftArea
from condotta.games.mordheim.rules.city.map_update import FallBack, ReturnHome
from condotta.games.mordheim.rules.fights.delays import DeployOne
from condotta.games.mordheim.rules.fights.terms import StateWishes
from condotta.games.mordheim.rules.fights.watch import PickInfiltrators
from condotta.games.mordheim.rules.postbattle import captives
from condotta.games.mordheim.rules.postbattle.advances import ChooseStat, LearnSkill
from condotta.games.mordheim.rules.postbattle.disarming import LoseArms
from condotta.games.mordheim.rules.postbattle.exploration import KeepDice, RecordFind, ShiftDie
from condotta.games.mordheim.rules.postbattle.hiring import PayUpkeep
from condotta.games.mordheim.rules.postbattle.injuries import FightInThePits
from condotta.games.mordheim.rules.postbattle.light_sequence import ReviseRoster
from condotta.games.mordheim.rules.postbattle.promotion import Promote
from condotta.games.mordheim.rules.postbattle.trading import Trade
from condotta.games.mordheim.rules.postbattle.wyrdstone import SellWyrdstone
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.turn.declarations import Declare
from condotta.games.mordheim.rules.warbands.recruiting import excess_models
from condotta.kernel.hooks.standing_orders import Order, standing_orders
from condotta.kernel.steps import Ask
from condotta.kernel.values import Seat
from condotta.kernel.words import say


def _richest_area(campaign: Campaign, step: DraftArea) -> object:
    kind, pages = campaign.warbands[step.seat].kind, campaign.setup.area
    return max(step.options(campaign), key=lambda area: pages[area].worth(kind))


def _opponents_terms(campaign: Campaign, step: StateWishes) -> object:
    """Never answers first: the warbands line up once both have, which must be when they meet."""
    fight = campaign.fights[step.fight]
    return fight.wishes.get(fight.opponent(step.seat))


def _default_unless_dismissing(campaign: Campaign, step: Ask[Campaign, object]) -> object:
    """No order says whom to dismiss."""
    warband = campaign.warbands[step.seat]
    must_dismiss = isinstance(step, Trade) and excess_models(warband.kind, warband.roster)
    return None if must_dismiss else step.default(campaign)


_DRAFT: Final = Order(
    "draft", say("In the draft, pick the richest area that I can."), DraftArea, _richest_area
)
_ORDERS: Final = (
    Order("watch", say("Always keep watch from where I stand."), Declare),
    Order(
        "terms",
        say("Once my opponent sets a fight up, agree to that scenario and event."),
        StateWishes,
        _opponents_terms,
    ),
    Order(
        "line_up",
        say("Choose for me who infiltrates, and who deploys if all are late."),
        (DeployOne, PickInfiltrators),
    ),
    Order(
        "release_captives",
        say("Release any hero that I capture."),
        captives.DealWithCaptive,
        lambda campaign, step: captives.CaptiveDecision("released"),
        unless="sell_captives",
    ),
    Order(
        "sell_captives",
        say("Sell any hero that I capture."),
        captives.DealWithCaptive,
        lambda campaign, step: captives.CaptiveDecision("sold"),
        unless="release_captives",
    ),
    Order("refuse_ransoms", say("Refuse every ransom that is asked of me."), captives.PayRansom),
    Order(
        "sequence",
        say(
            "Go through my post-battle sequences for me: pay the upkeep, "
            "take nothing from a special find, and sell and buy nothing."
        ),
        (
            *(FightInThePits, ChooseStat, LearnSkill, Promote, KeepDice, ShiftDie, RecordFind),
            *(SellWyrdstone, LoseArms, PayUpkeep, Trade, ReviseRoster),
        ),
        _default_unless_dismissing,
    ),
    Order(
        "withdraw",
        say("Choose for me where to go after a defeat or a stalemate."),
        (FallBack, ReturnHome),
    ),
)


def _on_offer(campaign: Campaign, seat: Seat) -> Sequence[Order]:
    if campaign.phase == "over" or campaign.warbands[seat].status == "left":
        return ()
    drafts = campaign.phase in ("muster", "draft") and campaign.setup.under_way is None
    return (_DRAFT, *_ORDERS) if drafts else _ORDERS


STANDING_ORDERS: Final = standing_orders(_on_offer)
