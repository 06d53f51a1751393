"""Rewrites the steps that were planned for the board as it stood before an edit."""

from collections.abc import Iterator
from itertools import dropwhile
from typing import Final, TypeAlias

from msgspec.structs import replace

from condotta.games.baltic.rules.board.facing import FaceOpponent
from condotta.games.baltic.rules.board.reach import access
from condotta.games.baltic.rules.board.retreat_paths import OFF_BOARD
from condotta.games.baltic.rules.combat import arithmetic
from condotta.games.baltic.rules.combat.advance import Advance, BonusMelee
from condotta.games.baltic.rules.combat.attacks import EndFight
from condotta.games.baltic.rules.combat.casualties import RiskUnit
from condotta.games.baltic.rules.combat.events import BrokenOff
from condotta.games.baltic.rules.combat.generals import EndFlight, Flee, PutToFlight, RiskGeneral
from condotta.games.baltic.rules.combat.melee import Defend, PartingShot, ResolveMelee, Riposte
from condotta.games.baltic.rules.combat.modifiers import combat_roll, current
from condotta.games.baltic.rules.combat.retreat import (
    BlockedRetreat,
    EndRetreat,
    FallBack,
    StepBack,
)
from condotta.games.baltic.rules.combat.rolls import IgnoreFlags, Reroll, RollBattleDice, Strike
from condotta.games.baltic.rules.command.card_quotas import has_no_such_troops
from condotta.games.baltic.rules.command.orders import FollowCard, GiveOrders, Regroup, RollForCard
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle
from condotta.kernel.steps import Step

StepList: TypeAlias = list[Step[Battle]]

_FIGHTING: Final = (Defend, Strike, RollBattleDice, Reroll, IgnoreFlags, Riposte, PartingShot)
_RETREATING: Final = (StepBack, BlockedRetreat, EndRetreat)
_FOLLOW_UP: Final = (Advance, BonusMelee, FaceOpponent)


def replan(before: Battle, battle: Battle, steps: StepList) -> StepList:
    """Drops the steps that were waiting for a piece that the organiser has moved or removed."""
    shifted = set(_shifted(before, battle))
    steps = _break_off(battle, steps, shifted)
    steps = [step for step in steps if _piece_of(step) not in shifted]
    steps = _replan_card(battle, _replan_retreat(battle, _replan_flight(battle, steps)))
    return [_recounted(battle, step) for step in steps if not _marsh_is_gone(battle, step)]


def _shifted(before: Battle, battle: Battle) -> Iterator[PieceId]:
    """Those moved, removed or brought back, and any lone general to whom a unit has come."""
    for piece, unit in battle.setup.roster.items():
        was, now = (each.at if (each := b.pieces.get(piece)) else None for b in (before, battle))
        if was != now or (unit.general and now in battle.units and now not in before.units):
            yield piece


def _piece_of(step: Step[Battle]) -> PieceId | None:
    match step:
        case FallBack() | StepBack() | BlockedRetreat() | EndRetreat():
            return step.rout.unit
        case RiskUnit():
            return step.unit
        case RiskGeneral() | PutToFlight() | Flee() | EndFlight():
            return step.general
    return None


def _break_off(battle: Battle, steps: StepList, shifted: set[PieceId]) -> StepList:
    """Rolls already made stand. An attack with no roll yet may be made again."""
    fight = battle.fight
    if not fight or EndFight() not in steps or shifted.isdisjoint((fight.attacker, fight.target)):
        return steps
    if any(isinstance(step, _FIGHTING) for step in steps):
        battle.announce(BrokenOff(fight.attacker, fight.target))
    if fight.response == "first_strike" or not any(map(_is_first_throw, steps)):
        dropped = (*_FIGHTING, *_FOLLOW_UP) if fight.attacker in shifted else _FIGHTING
        return [step for step in steps if not isinstance(step, dropped)]
    if fight.kind != "bonus_melee" and (order := battle.orders.get(fight.attacker)):
        battle.orders[fight.attacker] = replace(order, attacks=order.attacks - 1)
    return list(dropwhile(lambda step: step != EndFight(), steps))


def _is_first_throw(step: Step[Battle]) -> bool:
    attack = isinstance(step, RollBattleDice) and step.stroke == "attack" and not step.kept
    return attack or isinstance(step, ResolveMelee)


def _replan_flight(battle: Battle, steps: StepList) -> StepList:
    """A general may now have no way out, or find that his refuge is taken."""
    blocked = {
        step.general
        for step in steps
        if isinstance(step, EndFlight)
        and step.general in battle.pieces
        and step.to != OFF_BOARD
        and access(battle, step.general, step.to) not in ("open", "joins")
    }
    replanned: StepList = []
    for step in steps:
        if isinstance(step, Flee) or (isinstance(step, EndFlight) and step.general in blocked):
            replanned.append(PutToFlight(step.general))
        elif _piece_of(step) not in blocked:
            replanned.append(step)
    return replanned


def _replan_retreat(battle: Battle, steps: StepList) -> StepList:
    """A unit whose path is now blocked finds another, for the rest of its retreat."""
    path = [step for step in steps if isinstance(step, StepBack)]
    if not path or (rout := path[0].rout).unit not in battle.pieces:
        return steps
    *through, end = (access(battle, rout.unit, step.to) for step in path)
    if set(through) <= {"open"} and end in ("open", "joins"):
        return steps
    owed = len(path) + sum(step.short for step in steps if isinstance(step, BlockedRetreat))
    first = steps.index(path[0])
    rest = [step for step in steps[first:] if not isinstance(step, _RETREATING)]
    again = FallBack(battle.setup.owner[rout.unit], replace(rout, hexes=owed))
    return [*steps[:first], again, *rest]


def _replan_card(battle: Battle, steps: StepList) -> StepList:
    """Regroup is another card altogether once a side loses its last general, or regains one."""
    step = next((step for step in steps if isinstance(step, GiveOrders | Regroup)), None)
    if step is None or (play := battle.play) is None or play.acts_as != "regroup":
        return steps
    no_general = has_no_such_troops(battle, battle.setup.side_of[step.seat], play)
    if no_general == isinstance(step, GiveOrders):
        return steps
    rest = [each for each in steps if each != step and not isinstance(each, RollForCard)]
    return [FollowCard(step.seat), *rest]


def _marsh_is_gone(battle: Battle, step: Step[Battle]) -> bool:
    if not (isinstance(step, RiskUnit) and step.peril == "marsh"):
        return False
    return battle.ground(battle.pieces[step.unit].at) != "marsh"


def _recounted(battle: Battle, step: Step[Battle]) -> Step[Battle]:
    """Real dice that have not been rolled yet are counted again."""
    if not isinstance(step, RollBattleDice):
        return step
    owed = arithmetic.dice_owed(combat_roll(battle, current(battle), step.stroke), step.kept)
    return replace(step, count=max(1, owed))
