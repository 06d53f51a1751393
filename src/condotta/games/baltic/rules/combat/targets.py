"""Whom an ordered unit may attack, and why it may not attack anybody else."""

from collections.abc import Iterator
from typing import Final

from condotta.games.baltic.rules.board.hexes import DISTANCE, Hex
from condotta.games.baltic.rules.board.line_of_sight import in_sight
from condotta.games.baltic.rules.board.reach import is_charge, pace
from condotta.games.baltic.rules.board.terrain import may_fight_on_entering
from condotta.games.baltic.rules.combat import arithmetic
from condotta.games.baltic.rules.combat.modifiers import combat_roll, fight_between
from condotta.games.baltic.rules.combat.odds import GENERALS_NEVER_ATTACK, out_of_range
from condotta.games.baltic.rules.command.cards import terms
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle
from condotta.kernel.errors import Refusal
from condotta.kernel.words import say

NOT_ORDERED: Final = Refusal("turn", say("That is not one of your ordered pieces."))
NO_ENEMY: Final = Refusal("turn", say("There is no enemy there."))
TREACHERY: Final = Refusal("no-treachery", say("Nobody may attack his own side."))
HAS_FOUGHT: Final = Refusal("turn", say("That unit has already fought this turn."))
TOO_FAR: Final = Refusal("troop-types", say("That unit cannot fight after moving so far."))
JUST_ENTERED: Final = Refusal(
    "terrain-effects", say("That unit cannot fight in the turn when it enters that terrain.")
)
NO_MELEE: Final = Refusal("command-cards", say("This card allows no melee."))
NO_SHOOTING: Final = Refusal("command-cards", say("This card allows no shooting."))
ENGAGED: Final = Refusal("fire", say("A unit next to an enemy unit cannot shoot."))
HIDDEN: Final = Refusal("fire", say("Something blocks the line of sight."))
NO_DICE: Final = Refusal("terrain-effects", say("The shot would have no dice."))


def targets(battle: Battle, unit: PieceId) -> Iterator[Hex]:
    if why_cannot_attack(battle, unit):
        return
    setup, pieces = battle.setup, battle.pieces
    distance, furthest = DISTANCE[pieces[unit].at], setup.roster[unit].range or 1
    for enemy in setup.forces[setup.enemy[setup.allegiance[unit]]]:
        near = enemy in pieces and distance[at := pieces[enemy].at] <= furthest
        if near and battle.occupant(at) == enemy and not _target_obstacle(battle, unit, enemy):
            yield at


def attack_obstacle(battle: Battle, unit: PieceId, at: Hex) -> Refusal | None:
    if (target := battle.occupant(at)) is None:
        return NO_ENEMY
    if battle.setup.allegiance[target] == battle.setup.allegiance[unit]:
        return TREACHERY
    return why_cannot_attack(battle, unit) or _target_obstacle(battle, unit, target)


def must_attack(battle: Battle, unit: PieceId) -> bool:
    """Warriors who have charged, for as long as an enemy is left next to them."""
    charged = is_charge(battle.setup.roster[unit], battle.orders[unit].moved)
    return charged and any(targets(battle, unit))


def why_cannot_fight(battle: Battle, unit: PieceId, at: Hex, moved: int) -> Refusal | None:
    """Why a unit that had moved so far, to that hex, could not fight."""
    if not moved:
        return None
    troops = battle.setup.roster[unit]
    if moved > pace(troops, battle.orders[unit].card).fighting:
        return TOO_FAR
    return None if may_fight_on_entering(battle.ground(at), troops) else JUST_ENTERED


def why_cannot_attack(battle: Battle, unit: PieceId) -> Refusal | None:
    order = battle.orders[unit]
    if battle.setup.roster[unit].general:
        return GENERALS_NEVER_ATTACK
    if order.attacks and order.attacks >= terms(order.card).shots:
        return HAS_FOUGHT
    return why_cannot_fight(battle, unit, battle.pieces[unit].at, order.moved)


def _target_obstacle(battle: Battle, unit: PieceId, target: PieceId) -> Refusal | None:
    troops, card = battle.setup.roster[unit], terms(battle.orders[unit].card)
    origin, at = battle.pieces[unit].at, battle.pieces[target].at
    if DISTANCE[origin][at] == 1:
        return None if card.melee else NO_MELEE
    if DISTANCE[origin][at] > troops.range:
        return out_of_range(troops)
    if not card.shots:
        return NO_SHOOTING
    if battle.is_engaged(unit):
        return ENGAGED
    if not in_sight(battle, origin, at):
        return HIDDEN
    # Only a camp takes the last die away.
    if battle.ground(origin) == "camp":
        shot = combat_roll(battle, fight_between(battle, unit, target), "attack")
        return None if arithmetic.dice_owed(shot, ()) else NO_DICE
    return None
