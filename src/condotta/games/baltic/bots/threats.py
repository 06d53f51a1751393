"""The enemy's likely reply: what each of his units could attack, and which his cards can order."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Final, NamedTuple, TypeAlias

from condotta.games.baltic.bots.attack_values import attack_value
from condotta.games.baltic.bots.ordering import choose_pieces, expected_play
from condotta.games.baltic.bots.valuation import Valuation
from condotta.games.baltic.rules.board.hexes import DISTANCE, HEXES, NEIGHBOURS, Hex
from condotta.games.baltic.rules.board.line_of_sight import in_sight
from condotta.games.baltic.rules.board.reach import pace, reach_under
from condotta.games.baltic.rules.board.terrain import may_fight_on_entering
from condotta.games.baltic.rules.command.card_quotas import order_limits
from condotta.games.baltic.rules.command.cards import CardId, terms
from condotta.games.baltic.rules.setup import PieceId, SideId
from condotta.games.baltic.rules.state import Battle

SIGHT_CHANCE: Final = 0.6
"""The chance that shooters who move find a line of sight."""
OTHER_ATTACK_CHANCE: Final = 0.6
"""The chance that a better attack on the same unit is made as well."""
CROWDED: Final = 0.6
"""What is left of a threat from a hex that a better attacker wants too."""
BONUS_MELEE_VALUE: Final = 0.25
"""The usual gain from a bonus melee."""

Orderable: TypeAlias = list[tuple[frozenset[PieceId], int]]
"""Groups of pieces, and how many of each a card can order."""


class Threat(NamedTuple):
    gain: float
    enemy: PieceId
    target: PieceId
    origin: Hex
    gone: float


@cache
def _around(at: Hex, hexes: int) -> frozenset[Hex]:
    return frozenset(each for each in HEXES if DISTANCE[at][each] <= hexes)


class EnemyThreats:
    """Valid for as long as the enemy's pieces stay where they are."""

    def __init__(self, battle: Battle, enemy: SideId, hands: Sequence[Sequence[CardId]]) -> None:
        roster = battle.setup.roster
        self._side, self._hands = battle.setup.enemy[enemy], hands
        self._paces = {
            unit: min(pace(roster[unit], None))
            for unit in battle.on_board(enemy)
            if not roster[unit].general
        }
        cards = dict.fromkeys(card for hand in hands for card in hand)
        gaps = {each: battle.gap(each, battle.pieces[each].at) for each in battle.on_board(enemy)}
        self._groups = {card: _orderable(battle, enemy, card, gaps) for card in cards}
        self._origins: dict[tuple[PieceId, frozenset[Hex]], frozenset[Hex]] = {}

    def reply(self, then: Valuation, spent: Mapping[PieceId, float]) -> float:
        """His best card's mean gain. `spent` is each unit's chance of being out of action."""
        gains: list[tuple[float, PieceId]] = []
        there, taken = dict[PieceId, float](), set[Hex]()
        for gain, enemy, target, origin, gone in sorted(self.threats(then), reverse=True):
            comes, still = 1 - spent.get(enemy, 0), there.get(target, 1)
            gains.append((gain * comes * still * (CROWDED if origin in taken else 1), enemy))
            there[target] = still * (1 - OTHER_ATTACK_CHANCE * comes * gone)
            taken.add(origin)
        if not gains:
            return 0
        gains.sort(reverse=True)
        best = {
            card: sum(
                [sum([g for g, unit in gains if unit in group][:most]) for group, most in groups]
            )
            for card, groups in self._groups.items()
        }
        per_hand = [max(map(best.__getitem__, hand), default=0) for hand in self._hands]
        return sum(per_hand) / len(per_hand)

    def threats(self, then: Valuation) -> Iterator[Threat]:
        """Each enemy unit's best attack, if it has one worth making."""
        battle = then.battle
        ours = frozenset(battle.hexes_of(self._side))
        for enemy, hexes in self._paces.items():
            at, shoots = battle.pieces[enemy].at, battle.setup.roster[enemy].range
            best = Threat(0, enemy, enemy, at, 0)
            if near := ours & _around(at, hexes + 1):
                best = max([best, *self._charges(then, enemy, near)])
            if shoots and ours.isdisjoint(NEIGHBOURS[at]):
                best = max([best, *self._shots(then, enemy, ours & _around(at, hexes + shoots))])
            if best.gain > 0:
                yield best

    def _charges(self, then: Valuation, enemy: PieceId, near: frozenset[Hex]) -> Iterator[Threat]:
        battle, attacker = then.battle, then.combatant(enemy)
        eager = attacker.unit.mounted or attacker.unit.warriors or attacker.escorting
        if (origins := self._origins.get((enemy, near))) is None:
            origins = self._origins[enemy, near] = _origins(battle, enemy, self._paces[enemy])
        for at in near:
            target, tried = battle.piece_at(at), []
            for origin in NEIGHBOURS[at]:
                if origin not in origins:
                    continue
                ground, approach = battle.ground(origin), then.approach(origin, target, moved=False)
                if (ground, approach) in tried:
                    continue
                tried.append((ground, approach))
                placed = (
                    attacker if ground == attacker.terrain else attacker._replace(terrain=ground)
                )
                odds = attack_value(placed, then.combatant(target), approach)
                bonus = BONUS_MELEE_VALUE * odds.gone if eager and not odds.evades else 0
                yield Threat(odds.gain + bonus, enemy, target, origin, odds.gone)

    def _shots(self, then: Valuation, enemy: PieceId, targets: frozenset[Hex]) -> Iterator[Threat]:
        battle, combatant = then.battle, then.combatant(enemy)
        origin = battle.pieces[enemy].at
        for at in targets:
            target = battle.piece_at(at)
            moved = DISTANCE[origin][at] > combatant.unit.range or not in_sight(battle, origin, at)
            if self._paces[enemy] or not moved:
                approach = then.approach(origin, target, moved=moved)
                odds = attack_value(combatant, then.combatant(target), approach)
                gain = odds.gain * (SIGHT_CHANCE if moved else 1)
                yield Threat(gain, enemy, target, origin, odds.gone)


def _origins(battle: Battle, enemy: PieceId, hexes: int) -> frozenset[Hex]:
    """Where it could stand and still fight."""
    unit, ends = battle.setup.roster[enemy], reach_under(battle, enemy, None).items()
    fit = (at for at, n in ends if n <= hexes and may_fight_on_entering(battle.ground(at), unit))
    return frozenset((battle.pieces[enemy].at, *fit))


def _orderable(
    battle: Battle, side: SideId, card: CardId, gaps: Mapping[PieceId, int]
) -> Orderable:
    limits = order_limits(battle, side, play := expected_play(battle, card))
    if terms(limits.card).orders in ("chain", "linked"):
        nearness = {piece: 1 / (1 + gap) for piece, gap in gaps.items()}
        group = choose_pieces(battle, limits, play, nearness)
        return [(frozenset(group), len(group))]
    return [
        (frozenset(piece for piece, its in limits.pieces.items() if quota in its), most)
        for quota, most in limits.quotas.items()
    ]
