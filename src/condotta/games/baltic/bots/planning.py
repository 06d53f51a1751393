"""The search for a whole turn's moves, among the few best hexes of each ordered piece."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final, TypeAlias

from condotta.games.baltic.bots.turn_forecast import Evaluation, Evaluator
from condotta.games.baltic.bots.valuation import Valuation
from condotta.games.baltic.rules.board.hexes import Hex
from condotta.games.baltic.rules.board.reach import reach
from condotta.games.baltic.rules.setup import PieceId

Plan: TypeAlias = tuple[tuple[PieceId, Hex], ...]
"""Moves, in the order in which they are to be made."""
MoveValues: TypeAlias = Mapping[Hex | None, Evaluation]
"""How it would turn out if one piece alone moved to each hex, or stayed."""

DARING: Final = 0.3
"""A share of the usual caution. An attack too risky for one unit may be won by several."""
SHORTLIST: Final = 2
"""How many hexes each piece keeps, for the careful plan and for the daring one."""


def evaluate_moves(evaluator: Evaluator, start: Valuation, piece: PieceId) -> MoveValues:
    battle = start.battle
    ends = reach(battle, piece)
    if battle.setup.roster[piece].general and battle.pieces[piece].at in battle.units:
        ends = {at: steps for at, steps in ends.items() if at in battle.units}
    positions = {None: start} | {to: start.after(piece, to, steps) for to, steps in ends.items()}
    return {to: evaluator.evaluate(then) for to, then in positions.items()}


def _shortlist(found: MoveValues, caution: float) -> list[Hex]:
    hexes = list(filter(None, found))
    ranked = (
        sorted(hexes, key=lambda at: -found[at].score(weight))[:SHORTLIST]
        for weight in (caution, caution * DARING)
    )
    return list(dict.fromkeys(at for best in ranked for at in best))


class Planner:
    def __init__(
        self,
        evaluator: Evaluator,
        start: Valuation,
        moves: Mapping[PieceId, MoveValues],
        caution: float,
    ) -> None:
        self._evaluator, self._caution = evaluator, caution
        self._hexes = {piece: _shortlist(found, caution) for piece, found in moves.items()}
        self._reached: dict[Plan, Valuation] = {(): start}
        self._evaluations: dict[frozenset[tuple[PieceId, Hex]], Evaluation] = {}

    def best(self, budget: int) -> tuple[float, Plan]:
        """A careful plan, and while the budget lasts a daring one, and better ones near them."""
        plans = [self._built(self._caution)]
        if self._evaluator.evaluated < budget:
            plans.append(self._built(self._caution * DARING))
        plans = [self._improved(plan, budget) for plan in dict.fromkeys(plans)]
        plan = max(plans, key=self._score)
        return self._score(plan), plan

    def _score(self, plan: Plan, caution: float | None = None) -> float:
        if (evaluation := self._evaluations.get(moves := frozenset(plan))) is None:
            evaluation = self._evaluations[moves] = self._evaluator.evaluate(self._reached[plan])
        return evaluation.score(self._caution if caution is None else caution)

    def _built(self, caution: float) -> Plan:
        """Adds the best move, for as long as one helps."""
        plan: Plan = ()
        while True:
            longer = (each for piece in self._hexes for each in self._extended(plan, piece))
            best = max([plan, *longer], key=lambda each: self._score(each, caution))
            if best == plan:
                return plan
            plan = best

    def _improved(self, plan: Plan, budget: int) -> Plan:
        """Chooses each piece's move again, given the moves of all the others."""
        settled = False
        while not settled and self._evaluator.evaluated < budget:
            before = plan
            for piece in self._hexes:
                others = self._replayed(move for move in plan if move[0] != piece)
                plan = max([plan, others, *self._extended(others, piece)], key=self._score)
            settled = plan == before
        return plan

    def _replayed(self, moves: Iterable[tuple[PieceId, Hex]]) -> Plan:
        """Leaves out those that are no longer legal."""
        plan: Plan = ()
        for piece, to in moves:
            plan = next(self._extended(plan, piece, [to]), plan)
        return plan

    def _extended(self, plan: Plan, piece: PieceId, hexes: Sequence[Hex] = ()) -> Iterator[Plan]:
        then, ends = self._reached[plan], None
        if not then.battle.orders[piece].may_move:
            return
        for to in hexes or self._hexes[piece]:
            if (longer := (*plan, (piece, to))) not in self._reached:
                ends = reach(then.battle, piece) if ends is None else ends
                if to not in ends:
                    continue
                self._reached[longer] = then.after(piece, to, ends[to])
            yield longer
