"""The searching opponent. It plans whole turns, against the hands that the enemy may hold."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any, ClassVar, Final, NamedTuple, TypeVar

from msgspec.structs import replace

from condotta.games.baltic.bots.heuristics import A_MARSH
from condotta.games.baltic.bots.ordering import foreseen, muster
from condotta.games.baltic.bots.planning import DARING, Planner, Survey, survey
from condotta.games.baltic.bots.steady import A_BLOCK, Steady
from condotta.games.baltic.bots.turn_forecast import Outlook
from condotta.games.baltic.bots.valuation import Appraisal
from condotta.games.baltic.rules.board.facing import FaceUnits, Turning
from condotta.games.baltic.rules.board.hexes import Hex
from condotta.games.baltic.rules.board.reach import pace
from condotta.games.baltic.rules.combat.attacks import Attack
from condotta.games.baltic.rules.combat.retreat import FallBack
from condotta.games.baltic.rules.command.card_quotas import Brief, brief_for
from condotta.games.baltic.rules.command.cards import FIRST_STRIKE, CardId, terms
from condotta.games.baltic.rules.command.movement import Move
from condotta.games.baltic.rules.guessed_battles import imagine
from condotta.games.baltic.rules.records import DONE, Done, Play
from condotta.games.baltic.rules.setup import PieceId

T = TypeVar("T")

HANDS: Final = 16
"""How many it imagines for each question."""
CAUTION: Final = 0.9
"""How much the reply counts. Less than all, since whoever attacks is exposed in his turn."""
PATIENCE: Final = 25
"""The turn after which it grows bolder, so that no stand-off lasts."""
AN_ORDER_KEPT: Final = 0.01
"""What it is worth to keep a card in hand, for each piece that it could order."""


class Scheme(NamedTuple):
    """Whom a card would order, and a first guess at what that would bring."""

    promise: float
    card: CardId | None
    pieces: tuple[PieceId, ...]


class Sharp(Steady):
    budget: ClassVar[int] = 600
    """Once it has judged so many positions for a question, it starts on no further plan."""

    @cached_property
    def outlook(self) -> Outlook:
        battle, view = self.now.battle, self.context.view
        enemy = battle.setup.enemy[self.side]
        hands = [imagine(battle, view, self.rng).hands[enemy] for _ in range(HANDS)]
        return Outlook(battle, self.side, hands)

    @cached_property
    def caution(self) -> float:
        return CAUTION * min(1, PATIENCE / self.now.battle.turn)

    @cached_property
    def _surveys(self) -> dict[object, Survey]:
        return {}

    def answer(self) -> Any:
        match step := self.question.step:
            case FallBack():
                return max(self.question.choices, key=lambda to: self._falling_back(step, to))
            case FaceUnits():
                return min(self.question.choices, key=self._exposure)
        return super().answer()

    def card(self, hand: Sequence[CardId]) -> CardId:
        battle = self.now.battle
        extras: dict[tuple[CardId, Scheme], float] = {}
        for card in hand:
            brief = brief_for(battle, self.side, play := foreseen(battle, card))
            regained = A_BLOCK * brief.most * (brief.card == "regroup")
            extra = regained - _worth_keeping(card, brief)
            extras |= {(card, scheme): extra for scheme in self._schemes(brief, play)}
        ranked = sorted(extras, key=lambda each: -each[1].promise - extras[each])
        card, _ = max(
            self._in_budget(ranked), key=lambda each: self._planned(each[1]) + extras[each]
        )
        return card

    def orders(self, brief: Brief, play: Play) -> list[PieceId]:
        schemes = self._schemes(brief, play)
        best = max(self._in_budget(schemes), key=self._planned) if schemes[1:] else schemes[0]
        return list(best.pieces)

    def _in_budget(self, ranked: Sequence[T]) -> Iterator[T]:
        yield ranked[0]
        yield from takewhile(lambda _: self.outlook.judged < self.budget, ranked[1:])

    def _schemes(self, brief: Brief, play: Play) -> list[Scheme]:
        """The pieces that a careful commander would order, and those that a daring one would."""
        idle = self.outlook.judge(self.now)
        schemes: dict[frozenset[PieceId], Scheme] = {}
        for caution in (self.caution, self.caution * DARING):
            urges = {
                piece: max(each.score(caution) for each in self._survey(piece, brief.card).values())
                - idle.score(caution)
                for piece in brief.pieces
            }
            pieces = tuple(muster(self.now.battle, brief, play, urges))
            scheme = Scheme(sum(map(urges.__getitem__, pieces)), brief.card, pieces)
            schemes.setdefault(frozenset(pieces), scheme)
        return list(schemes.values())

    def _survey(self, piece: PieceId, card: CardId | None) -> Survey:
        """Most cards bind a piece by the same terms, and so share one."""
        its, unit = terms(card), self.now.battle.setup.roster[piece]
        key = piece, pace(unit, card), its.shots, its.melee, its.bonus_dice, its.passes_friends
        if key not in self._surveys:
            self._surveys[key] = survey(self.outlook, self.now.ordering([piece], card), piece)
        return self._surveys[key]

    def _planned(self, scheme: Scheme) -> float:
        surveys = {piece: self._survey(piece, scheme.card) for piece in scheme.pieces}
        start = self.now.ordering(scheme.pieces, scheme.card)
        return Planner(self.outlook, start, surveys, self.caution).best(self.budget)[0]

    def move(self, movers: Sequence[PieceId]) -> Move | Done:
        surveys = {piece: survey(self.outlook, self.now, piece) for piece in movers}
        _, plan = Planner(self.outlook, self.now, surveys, self.caution).best(self.budget)
        return Move(*plan[0]) if plan else DONE

    def attack(self, choices: Sequence[Attack | Done]) -> Attack | Done:
        def score(attack: Attack | Done) -> float:
            if attack == DONE:
                return self.outlook.holding_back(self.now).score(self.caution)
            first = attack.unit, self.now.battle.piece_at(attack.hex)
            return self.outlook.judge(self.now, first).score(self.caution)

        return max(choices, key=score)

    def standing(self, then: Appraisal, unit: PieceId) -> float:
        return self.outlook.judge(then).score(self.caution)

    def _falling_back(self, step: FallBack, to: Hex) -> float:
        path, _ = step.ways(self.now.battle)[to]
        marshes = sum(self.now.battle.ground(at) == "marsh" for at in path[:-1])
        unit = step.rout.unit
        return self.standing(self.now.shifting(unit, to), unit) - A_MARSH * marshes

    def _exposure(self, turning: Turning | Done) -> float:
        """No imagined hand comes into it, so that a unit is never turned to and fro."""
        battle = self.now.battle.copy()
        if turning != DONE:
            battle.pieces[turning.unit] = replace(
                battle.pieces[turning.unit], facing=turning.facing
            )
        return round(sum(each.gain for each in self.outlook.menace.threats(Appraisal(battle))), 2)


def _worth_keeping(card: CardId, brief: Brief) -> float:
    orders = 5 if card == FIRST_STRIKE else min(5, brief.most)
    return AN_ORDER_KEPT * orders * (1 + terms(brief.card).bonus_dice)
