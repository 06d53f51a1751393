"""Choosing the turn's attacks: one unit at a time, each fought to its end."""

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from condotta.games.baltic.rules import advice
from condotta.games.baltic.rules.board.facing import FaceOpponent
from condotta.games.baltic.rules.board.hexes import DISTANCE, Hex
from condotta.games.baltic.rules.combat.advance import Advance
from condotta.games.baltic.rules.combat.events import Shot
from condotta.games.baltic.rules.combat.melee import open_melee
from condotta.games.baltic.rules.combat.modifiers import fight_between
from condotta.games.baltic.rules.combat.rolls import Strike
from condotta.games.baltic.rules.combat.targets import (
    NOT_ORDERED,
    attack_obstacle,
    must_attack,
    targets,
)
from condotta.games.baltic.rules.records import DONE, Done, Fight
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle
from condotta.games.baltic.rules.words import placed
from condotta.kernel.errors import Refusal
from condotta.kernel.steps import Act, Choice, Steps
from condotta.kernel.values import Value
from condotta.kernel.words import Phrase, Words, say

MUST_ATTACK: Final = Refusal("troop-types", say("Warriors who have charged must attack."))


class Attack(Value):
    unit: PieceId
    hex: Hex
    """A melee if it is next to the unit, and otherwise a shot."""

    def fight(self, battle: Battle) -> Fight:
        return fight_between(battle, self.unit, battle.piece_at(self.hex))


class ChooseAttack(Choice[Battle, Attack | Done], tag="choose_attack"):
    """An ordered unit attacks in any direction, whichever way it faces."""

    clause = "all-round-attack"

    def prompt(self, battle: Battle) -> Phrase:
        return say("Shoot or attack with your ordered units.")

    def options(self, battle: Battle) -> list[Attack | Done]:
        units = battle.ordered(self.seat)
        attacks = [Attack(unit, at) for unit in units for at in targets(battle, unit)]
        bound = [unit for unit in units if must_attack(battle, unit)]
        if owed := [attack for attack in attacks if attack.unit in bound]:
            return [*owed, *(attack for attack in attacks if attack not in owed)]
        return [DONE, *attacks]

    def forced(self, battle: Battle) -> Done | None:
        able = any(any(targets(battle, unit)) for unit in battle.ordered(self.seat))
        return None if able else DONE

    def sample(self, options: Sequence[Attack | Done], rng: Random) -> Attack | Done:
        """Seldom holds back, so that sampled battles are fought out."""
        attacks = [option for option in options if option != DONE]
        return rng.choice(options if rng.random() < 0.1 else attacks)

    def label(self, battle: Battle, attack: Attack | Done) -> Words:
        if attack == DONE:
            return say("No more attacks")
        fight = attack.fight(battle)
        shot = fight.kind == "fire"
        return (say("{unit} shoots at {target}") if shot else say("{unit} attacks {target}")).about(
            unit=battle.setup.piece_names[attack.unit],
            target=placed(battle.setup, fight.target, attack.hex),
        )

    def why_not(self, battle: Battle, attack: Attack | Done) -> Refusal | None:
        if attack == DONE:
            return MUST_ATTACK
        if attack.unit not in battle.ordered(self.seat):
            return NOT_ORDERED
        return attack_obstacle(battle, attack.unit, attack.hex)

    def obstacles(self, battle: Battle) -> dict[Hex, Refusal]:
        """For each enemy that nobody can attack, what stops the nearest ordered piece."""
        setup, units, obstacles = battle.setup, battle.ordered(self.seat), {}
        for enemy in battle.on_board(setup.enemy[setup.side_of[self.seat]]):
            at = battle.pieces[enemy].at
            near = sorted(units, key=lambda unit: DISTANCE[at][battle.pieces[unit].at])
            refusals = [attack_obstacle(battle, unit, at) for unit in near]
            if refusals[0] is not None and None not in refusals:
                obstacles[at] = refusals[0]
        return obstacles

    def advice(self, battle: Battle, attack: Attack | Done) -> list[Phrase]:
        return [] if attack == DONE else advice.on_attacking(battle, attack.fight(battle))

    def then(self, battle: Battle, attack: Attack | Done) -> Steps:
        if attack == DONE:
            return []
        order = battle.orders[attack.unit]
        fight = replace(attack.fight(battle), number=order.attacks + 1)
        battle.orders[attack.unit] = replace(order, attacks=fight.number)
        if fight.kind != "fire":
            melee = open_melee(battle, fight)
            return [*melee, Advance(self.seat), FaceOpponent(), EndFight(), self]
        battle.fight = fight
        battle.announce(Shot(fight.attacker, fight.target))
        return [Strike("attack"), EndFight(), self]


class EndFight(Act[Battle], tag="end_fight"):
    clause = "turn"

    def run(self, battle: Battle) -> Steps:
        battle.fight = None
        return []
