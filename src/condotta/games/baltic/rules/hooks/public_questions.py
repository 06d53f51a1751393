"""Which questions anybody may be shown, with their answers, because no secret shapes them."""

from typing import Final

from condotta.games.baltic.rules.armies.draws_and_rewards import DeclareReward, DrawOrConcede
from condotta.games.baltic.rules.board.facing import FaceUnits, Reface
from condotta.games.baltic.rules.combat.advance import Advance, BonusMelee
from condotta.games.baltic.rules.combat.attacks import ChooseAttack
from condotta.games.baltic.rules.combat.generals import Flee
from condotta.games.baltic.rules.combat.melee import (
    Defend,
    PartingShot,
    Riposte,
    could_strike_first,
)
from condotta.games.baltic.rules.combat.retreat import FallBack
from condotta.games.baltic.rules.combat.rolls import IgnoreFlags, Reroll
from condotta.games.baltic.rules.command.captains import Confer, TakeInitiative
from condotta.games.baltic.rules.command.movement import MovePiece
from condotta.games.baltic.rules.command.orders import GiveOrders, Regroup
from condotta.games.baltic.rules.command.turn import OrderOfCaptains
from condotta.games.baltic.rules.opening.battlefield import ChooseEdge, Fortify, LayTerrain
from condotta.games.baltic.rules.opening.deployment import DeploySection
from condotta.games.baltic.rules.opening.sequence import ChooseRole, TradeCard
from condotta.games.baltic.rules.state import Battle
from condotta.games.baltic.rules.tabletop.tracking import FightAtTable, PlayAtTable, SetUpTable
from condotta.kernel.steps import Step, Throw

_ALWAYS: Final = (
    *(Throw, LayTerrain, ChooseEdge, TradeCard, Fortify, ChooseRole),
    *(Confer, GiveOrders, Regroup, TakeInitiative, OrderOfCaptains),
    *(MovePiece, ChooseAttack, FaceUnits),
    *(Reroll, IgnoreFlags, FallBack, Flee, Riposte, PartingShot, Advance, BonusMelee, Reface),
    *(SetUpTable, PlayAtTable, FightAtTable, DrawOrConcede, DeclareReward),
)


def is_overt(battle: Battle, step: Step[Battle]) -> bool:
    """Hands, standing orders, sealed wings, and the sections of pieces yet to be placed are not."""
    if isinstance(step, Defend):
        return not could_strike_first(battle, step.seat)
    if isinstance(step, DeploySection):
        owner, roster, army = (
            battle.setup.owner,
            battle.setup.roster,
            battle.setup.forces[step.seat],
        )
        return all(owner[each] == step.seat and not roster[each].general for each in army)
    return isinstance(step, _ALWAYS)
