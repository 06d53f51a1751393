"""Which questions anybody may be shown, with their answers, because no secret shapes them."""

from typing import Final

from condotta.kernel.steps import Step, Throw
from condotta.rulesets.baltic.advance import Advance, BonusMelee
from condotta.rulesets.baltic.attacks import ChooseAttack
from condotta.rulesets.baltic.captains import Confer, TakeInitiative
from condotta.rulesets.baltic.deployment import DeploySection
from condotta.rulesets.baltic.facing import FaceUnits, Reface
from condotta.rulesets.baltic.generals import Flee
from condotta.rulesets.baltic.ground import BuildWorks, ChooseEdge, LayTerrain
from condotta.rulesets.baltic.melee import Defend, PartingShot, Riposte, could_strike_first
from condotta.rulesets.baltic.movement import MovePiece
from condotta.rulesets.baltic.opening import ChooseRole, TradeCard
from condotta.rulesets.baltic.orders import GiveOrders, Regroup
from condotta.rulesets.baltic.parley import DeclareReward, Parley
from condotta.rulesets.baltic.retreat import FallBack
from condotta.rulesets.baltic.state import Battle
from condotta.rulesets.baltic.strikes import IgnoreFlags, Reroll
from condotta.rulesets.baltic.tabletop import FightAtTable, PlayAtTable, SetUpTable
from condotta.rulesets.baltic.turn import Marshal

_ALWAYS: Final = (
    *(Throw, LayTerrain, ChooseEdge, TradeCard, BuildWorks, ChooseRole),
    *(Confer, GiveOrders, Regroup, TakeInitiative, Marshal, MovePiece, ChooseAttack, FaceUnits),
    *(Reroll, IgnoreFlags, FallBack, Flee, Riposte, PartingShot, Advance, BonusMelee, Reface),
    *(SetUpTable, PlayAtTable, FightAtTable, Parley, DeclareReward),
)


def is_overt(battle: Battle, step: Step[Battle]) -> bool:
    """Hands, standing orders, sealed wings, and the sections of pieces yet to be placed are not."""
    if isinstance(step, Defend):
        return not could_strike_first(battle, step.seat)
    if isinstance(step, DeploySection):
        setup, army = battle.setup, battle.setup.forces[step.seat]
        return all(
            setup.owner[each] == step.seat and not setup.roster[each].general for each in army
        )
    return isinstance(step, _ALWAYS)
