"""How a turn would come out: the attacks still to make, the line afterwards, and the reply."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final, NamedTuple

from condotta.games.baltic.bots.attack_values import Chances
from condotta.games.baltic.bots.heuristics import MARSH_COST, formation_value, general_value
from condotta.games.baltic.bots.threats import EnemyThreats
from condotta.games.baltic.bots.valuation import Valuation
from condotta.games.baltic.rules.board.hexes import Hex, gap
from condotta.games.baltic.rules.board.reach import is_charge
from condotta.games.baltic.rules.command.cards import CardId, terms
from condotta.games.baltic.rules.setup import PieceId, SideId
from condotta.games.baltic.rules.state import Battle

RETURN_CHANCE: Final = 0.4
"""The chance that a unit which has been driven off can still make the attack that it threatened."""


class Evaluation(NamedTuple):
    own: float
    reply: float

    def score(self, caution: float) -> float:
        return self.own - caution * self.reply


class AttackSeries:
    """Attacks in turn, each on what the earlier ones are likely to have left."""

    def __init__(self, then: Valuation) -> None:
        self.then, self.gain = then, 0.0
        self._holds: dict[PieceId, Chances] = {}
        self._destroyed = defaultdict[PieceId, float](float)

    def _chances(self, target: PieceId) -> Chances:
        return self._holds.get(target, {self.then.battle.pieces[target].blocks: 1})

    def strike(self, unit: PieceId, target: PieceId) -> None:
        holds = defaultdict[int, float](float)
        for blocks, chance in self._chances(target).items():
            odds = self.then.attack(unit, target, blocks)
            self.gain += chance * odds.gain
            self._destroyed[target] += chance * odds.destroyed
            for left, share in odds.holds.items():
                holds[left] += chance * share
        self._holds[target] = holds

    def choose(self, unit: PieceId, *, obliged: bool) -> None:
        """If its best target has gone by then, it turns on the next best."""
        gains = self.then.target_values(unit)
        if not gains:
            return
        spare = dict.fromkeys(gains, 0.0)
        for target in [each for each in gains if each in self._holds]:
            chances = self._holds[target].items()
            other = max([0, *(gain for each, gain in gains.items() if each not in self._holds)])
            spare[target] = (1 - sum(self._holds[target].values())) * other
            gains[target] = sum([p * self.then.attack(unit, target, n).gain for n, p in chances])
        best = max(gains, key=lambda target: gains[target] + spare[target])
        if obliged or gains[best] + spare[best] > 0:
            self.strike(unit, best)
            self.gain += spare[best]

    def spent(self) -> dict[PieceId, float]:
        """The chance that each target will be in no state to attack."""
        return {
            target: (1 - RETURN_CHANCE) * (1 - sum(holds.values()))
            + RETURN_CHANCE * self._destroyed[target]
            for target, holds in self._holds.items()
        }


class Evaluator:
    """Evaluates the positions that one side can reach, and counts the evaluations."""

    def __init__(self, battle: Battle, side: SideId, hands: Sequence[Sequence[CardId]]) -> None:
        enemy = battle.setup.enemy[side]
        self.enemy_threats, self.evaluated = EnemyThreats(battle, enemy, hands), 0
        self._side, self._army = side, battle.on_board(side)
        self._enemies, self._gaps = battle.hexes_of(enemy), dict[Hex, int]()

    def evaluate(self, then: Valuation, first: tuple[PieceId, PieceId] | None = None) -> Evaluation:
        """`first` is a unit and its target, for an attack that comes before all the others."""
        battle, series = then.battle, AttackSeries(then)
        if first:
            series.strike(*first)
        for unit, order in battle.orders.items() if battle.active == self._side else ():
            attacks = order.attacks + bool(first and unit == first[0])
            obliged = is_charge(battle.setup.roster[unit], order.moved)
            for _ in range(attacks, max(1, terms(order.card).shots)):
                series.choose(unit, obliged=obliged)
        return self._after(series)

    def holding_back(self, then: Valuation) -> Evaluation:
        return self._after(AttackSeries(then))

    def _after(self, series: AttackSeries) -> Evaluation:
        self.evaluated += 1
        then = series.then
        line = sum([self._place_in_line(then, piece) for piece in self._army])
        return Evaluation(series.gain + line, self.enemy_threats.reply(then, series.spent()))

    def _place_in_line(self, then: Valuation, piece: PieceId) -> float:
        battle = then.battle
        if (distance := self._gaps.get(at := battle.pieces[piece].at)) is None:
            distance = self._gaps[at] = gap(at, self._enemies)
        if battle.setup.roster[piece].general:
            return general_value(then, piece, distance)
        in_marsh = battle.terrain.get(at) == "marsh"
        return formation_value(then, piece, distance) - MARSH_COST * in_marsh
