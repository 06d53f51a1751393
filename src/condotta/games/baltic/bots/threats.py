"""The enemy's likely reply: what each of his units could attack, and which his cards can order."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Final, NamedTuple, TypeAlias

from condotta.games.baltic.bots.attack_values import wager
from condotta.games.baltic.bots.ordering import foreseen, muster
from condotta.games.baltic.bots.valuation import Appraisal
from condotta.games.baltic.rules.board.hexes import DISTANCE, HEXES, NEIGHBOURS, Hex
from condotta.games.baltic.rules.board.line_of_sight import in_sight
from condotta.games.baltic.rules.board.reach import pace, reach_under
from condotta.games.baltic.rules.board.terrain import may_fight_on_entering
from condotta.games.baltic.rules.command.card_quotas import brief_for
from condotta.games.baltic.rules.command.cards import CardId, terms
from condotta.games.baltic.rules.setup import PieceId, SideId
from condotta.games.baltic.rules.state import Battle

FINDS_A_LINE: Final = 0.6
"""The chance that shooters who move find a line of sight."""
COMES_FIRST: Final = 0.6
"""The chance that a better attack on the same unit is made as well."""
CROWDED: Final = 0.6
"""What is left of a threat from a hex that a better attacker wants too."""
MOMENTUM: Final = 0.25
"""What a bonus melee brings, as a rule."""

Call: TypeAlias = list[tuple[frozenset[PieceId], int]]
"""Whom a card can order: so many of each of these groups."""


class Threat(NamedTuple):
    gain: float
    enemy: PieceId
    target: PieceId
    post: Hex
    gone: float


@cache
def _around(at: Hex, hexes: int) -> frozenset[Hex]:
    return frozenset(each for each in HEXES if DISTANCE[at][each] <= hexes)


class Menace:
    """Holds for as long as the enemy's pieces stay where they are."""

    def __init__(self, battle: Battle, enemy: SideId, hands: Sequence[Sequence[CardId]]) -> None:
        roster = battle.setup.roster
        self._side, self._hands = battle.setup.enemy[enemy], hands
        self._paces = {
            unit: min(pace(roster[unit], None))
            for unit in battle.on_board(enemy)
            if not roster[unit].general
        }
        cards = dict.fromkeys(card for hand in hands for card in hand)
        gaps = {each: -battle.gap(each, battle.pieces[each].at) for each in battle.on_board(enemy)}
        self._calls = {card: _call(battle, enemy, card, gaps) for card in cards}
        self._posts: dict[tuple[PieceId, frozenset[Hex]], frozenset[Hex]] = {}

    def reply(self, then: Appraisal, spent: Mapping[PieceId, float]) -> float:
        """With his best card, on average. `spent` is each unit's chance of being out of it."""
        gains: list[tuple[float, PieceId]] = []
        there, taken = dict[PieceId, float](), set[Hex]()
        for gain, enemy, target, post, gone in sorted(self.threats(then), reverse=True):
            comes, still = 1 - spent.get(enemy, 0), there.get(target, 1)
            gains.append((gain * comes * still * (CROWDED if post in taken else 1), enemy))
            there[target] = still * (1 - COMES_FIRST * comes * gone)
            taken.add(post)
        if not gains:
            return 0
        gains.sort(reverse=True)
        best = {
            card: sum(
                [sum([g for g, unit in gains if unit in group][:most]) for group, most in call]
            )
            for card, call in self._calls.items()
        }
        return sum([max(map(best.__getitem__, hand), default=0) for hand in self._hands]) / len(
            self._hands
        )

    def threats(self, then: Appraisal) -> Iterator[Threat]:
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

    def _charges(self, then: Appraisal, enemy: PieceId, near: frozenset[Hex]) -> Iterator[Threat]:
        battle, stance = then.battle, then.stance(enemy)
        eager = stance.unit.mounted or stance.unit.warriors or stance.escorting
        if (posts := self._posts.get((enemy, near))) is None:
            posts = self._posts[enemy, near] = _posts(battle, enemy, self._paces[enemy])
        for at in near:
            target, tried = battle.piece_at(at), []
            for post in NEIGHBOURS[at]:
                if post not in posts:
                    continue
                way = ground, angle = battle.ground(post), then.angle(post, target, moved=False)
                if way not in tried:
                    tried.append(way)
                    placed = stance if ground == stance.terrain else stance._replace(terrain=ground)
                    odds = wager(placed, then.stance(target), angle)
                    gain = odds.gain + (MOMENTUM * odds.gone if eager and not odds.evades else 0)
                    yield Threat(gain, enemy, target, post, odds.gone)

    def _shots(self, then: Appraisal, enemy: PieceId, marks: frozenset[Hex]) -> Iterator[Threat]:
        battle, stance = then.battle, then.stance(enemy)
        origin = battle.pieces[enemy].at
        for at in marks:
            target = battle.piece_at(at)
            moved = DISTANCE[origin][at] > stance.unit.range or not in_sight(battle, origin, at)
            if self._paces[enemy] or not moved:
                odds = wager(stance, then.stance(target), then.angle(origin, target, moved=moved))
                gain = odds.gain * (FINDS_A_LINE if moved else 1)
                yield Threat(gain, enemy, target, origin, odds.gone)


def _posts(battle: Battle, enemy: PieceId, hexes: int) -> frozenset[Hex]:
    """Where it could stand and still fight."""
    unit, ends = battle.setup.roster[enemy], reach_under(battle, enemy, None).items()
    fit = (at for at, n in ends if n <= hexes and may_fight_on_entering(battle.ground(at), unit))
    return frozenset((battle.pieces[enemy].at, *fit))


def _call(battle: Battle, side: SideId, card: CardId, urges: Mapping[PieceId, float]) -> Call:
    brief = brief_for(battle, side, play := foreseen(battle, card))
    if terms(brief.card).orders in ("chain", "linked"):
        group = muster(battle, brief, play, {piece: 1 / (1 - its) for piece, its in urges.items()})
        return [(frozenset(group), len(group))]
    return [
        (frozenset(piece for piece, its in brief.pieces.items() if quota in its), most)
        for quota, most in brief.quotas.items()
    ]
