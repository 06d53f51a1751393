"""The quick opponent. It weighs each piece by itself, and never looks at the enemy's reply."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, Final

from msgspec.structs import replace

from condotta.games.baltic.bots.heuristics import merit, urge
from condotta.games.baltic.bots.ordering import foreseen, muster
from condotta.games.baltic.bots.valuation import Appraisal
from condotta.games.baltic.rules.board.hexes import Hex, gap
from condotta.games.baltic.rules.board.reach import reach
from condotta.games.baltic.rules.combat import arithmetic
from condotta.games.baltic.rules.combat.advance import Advance, BonusMelee
from condotta.games.baltic.rules.combat.attacks import Attack, ChooseAttack
from condotta.games.baltic.rules.combat.melee import Defend
from condotta.games.baltic.rules.combat.modifiers import blow_in, current, opponents
from condotta.games.baltic.rules.combat.strikes import IgnoreFlags
from condotta.games.baltic.rules.command import movement
from condotta.games.baltic.rules.command.captains import TakeInitiative
from condotta.games.baltic.rules.command.card_quotas import Brief, brief_for
from condotta.games.baltic.rules.command.cards import CardId
from condotta.games.baltic.rules.command.deck import PlayCard
from condotta.games.baltic.rules.command.orders import GiveOrders, Orders, card_in_play
from condotta.games.baltic.rules.command.turn import Marshal
from condotta.games.baltic.rules.explained_sums import total
from condotta.games.baltic.rules.guessed_battles import as_seen
from condotta.games.baltic.rules.records import DONE, Done, Play, Response
from condotta.games.baltic.rules.setup import PieceId
from condotta.kernel.bots import Move, SeatContext
from condotta.kernel.engine.questions import Question

A_BLOCK: Final = 0.2
"""What it is worth to regain one."""
WORTH_A_CARD: Final = 0.1
"""The expected loss at which it strikes first."""


class Steady:
    """Made afresh for each question, so it remembers nothing."""

    def __init__(self, context: SeatContext, question: Question, rng: Random) -> None:
        self.context, self.question, self.rng = context, question, rng
        self.side = context.setup.side_of[context.seat]

    @classmethod
    def play(cls, context: SeatContext, rng: Random) -> Move | None:
        question = next((each for each in context.questions if each.blocking), None)
        return Move(question, cls(context, question, rng).answer()) if question else None

    @cached_property
    def now(self) -> Appraisal:
        context, question = self.context, self.question
        battle = as_seen(context.setup, context.seat, context.view)
        to_do = question.position.agenda[question.branch].steps
        if not any(isinstance(step, ChooseAttack | Marshal) for step in to_do):
            # Skirmishers who move again have had their chance to shoot.
            battle.orders = {key: replace(each, attacks=1) for key, each in battle.orders.items()}
        return Appraisal(battle)

    def answer(self) -> Any:
        """The rules' own defaults are sound for the rest: terrain, deployment, dice and flight."""
        step, choices = self.question.step, self.question.choices
        match step:
            case PlayCard():
                return self.card(choices)
            case GiveOrders() | TakeInitiative():
                return Orders(tuple(self.orders(self._brief(), card_in_play(self.now.battle))))
            case movement.MovePiece():
                return self.move(step.movers(self.now.battle))
            case ChooseAttack():
                return self.attack(choices)
            case Advance():
                return max(choices, key=self.advancing)
            case BonusMelee():
                return max(choices, key=self._fighting_on)
            case Defend():
                return self._response(choices)
            case IgnoreFlags():
                return self._ignored(step, choices)
        return self.question.default

    def _brief(self) -> Brief:
        battle, step = self.now.battle, self.question.step
        if isinstance(step, TakeInitiative):
            return step.brief(battle)
        return brief_for(battle, self.side, card_in_play(battle))

    def card(self, hand: Sequence[CardId]) -> CardId:
        return max(hand, key=self._promise)

    def _promise(self, card: CardId) -> float:
        battle = self.now.battle
        brief = brief_for(battle, self.side, play := foreseen(battle, card))
        urges = {piece: urge(self.now, piece, brief.card) for piece in brief.pieces}
        pieces = muster(battle, brief, play, urges)
        return sum(urges[piece] + A_BLOCK * (brief.card == "regroup") for piece in pieces)

    def orders(self, brief: Brief, play: Play) -> list[PieceId]:
        urges = {piece: urge(self.now, piece, brief.card) for piece in brief.pieces}
        return muster(self.now.battle, brief, play, urges)

    def move(self, movers: Sequence[PieceId]) -> movement.Move | Done:
        """Those in front go first, to make way, and the generals last, to find them."""
        now, battle = self.now, self.now.battle
        enemies = battle.hexes_of(battle.setup.enemy[self.side])

        def precedence(piece: PieceId) -> tuple[bool, int]:
            return battle.setup.roster[piece].general, gap(battle.pieces[piece].at, enemies)

        for piece in sorted(movers, key=precedence):
            merits: dict[Hex | None, float] = {None: merit(now, piece, enemies)}
            for to, steps in reach(battle, piece).items():
                merits[to] = merit(now.after(piece, to, steps), piece, enemies)
            if best := max(merits, key=merits.__getitem__):
                return movement.Move(piece, best)
        return DONE

    def attack(self, choices: Sequence[Attack | Done]) -> Attack | Done:
        def gain(attack: Attack | Done) -> float:
            if attack == DONE:
                return 0
            return self.now.attack(attack.unit, self.now.battle.piece_at(attack.hex)).gain

        return max(choices, key=gain)

    def advancing(self, to: Hex | None) -> float:
        fight = current(self.now.battle)
        then = self.now.shifting(fight.attacker, to) if to else self.now
        again = then.bonus_melee(fight.attacker) if to and fight.kind == "melee" else 0
        return again + self.standing(then, fight.attacker)

    def standing(self, then: Appraisal, unit: PieceId) -> float:
        """How good it would be for the unit to stand where it then does."""
        return merit(then, unit, then.battle.hexes_of(then.battle.setup.enemy[self.side]))

    def _fighting_on(self, at: Hex | None) -> float:
        battle = self.now.battle
        return self.now.attack(current(battle).attacker, battle.piece_at(at)).gain if at else 0

    def _response(self, choices: Sequence[Response]) -> Response:
        fight = current(self.now.battle)
        attack = self.now.attack(fight.attacker, fight.target)
        if attack.evades and "evade" in choices:
            return "evade"
        return (
            "first_strike" if "first_strike" in choices and attack.gain > WORTH_A_CARD else "stand"
        )

    def _ignored(self, step: IgnoreFlags, choices: Sequence[int]) -> int:
        """A unit on its last block gives ground, if it has the room."""
        battle = self.now.battle
        blow = blow_in(battle, current(battle), step.stroke)
        stance = self.now.stance(opponents(current(battle), step.stroke)[1])
        safe = [n for n in choices if total(arithmetic.retreat(blow, step.flags, n)) <= stance.room]
        return min(safe) if safe and stance.blocks == 1 else max(choices)
