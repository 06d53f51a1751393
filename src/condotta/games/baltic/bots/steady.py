"""The quick opponent. It weighs each piece by itself, and never looks at the enemy's reply."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, Final

from msgspec.structs import replace

from condotta.games.baltic.bots.heuristics import hex_value, order_value
from condotta.games.baltic.bots.ordering import choose_pieces, expected_play
from condotta.games.baltic.bots.valuation import Valuation
from condotta.games.baltic.rules.board.hexes import Hex, gap
from condotta.games.baltic.rules.board.reach import reach
from condotta.games.baltic.rules.combat import arithmetic
from condotta.games.baltic.rules.combat.advance import Advance, BonusMelee
from condotta.games.baltic.rules.combat.attacks import Attack, ChooseAttack
from condotta.games.baltic.rules.combat.melee import Defend
from condotta.games.baltic.rules.combat.modifiers import combat_roll, current, opponents
from condotta.games.baltic.rules.combat.rolls import IgnoreFlags
from condotta.games.baltic.rules.command import movement
from condotta.games.baltic.rules.command.captains import TakeInitiative
from condotta.games.baltic.rules.command.card_quotas import OrderLimits, order_limits
from condotta.games.baltic.rules.command.cards import CardId
from condotta.games.baltic.rules.command.deck import PlayCard
from condotta.games.baltic.rules.command.orders import GiveOrders, Orders, card_in_play
from condotta.games.baltic.rules.command.turn import OrderOfCaptains
from condotta.games.baltic.rules.explained_sums import total
from condotta.games.baltic.rules.guessed_battles import from_view
from condotta.games.baltic.rules.records import DONE, Done, PlayedCard, Response
from condotta.games.baltic.rules.setup import PieceId
from condotta.kernel.bots import Move, SeatContext
from condotta.kernel.engine.questions import Question

BLOCK_VALUE: Final = 0.2
"""The value of regaining a block."""
FIRST_STRIKE_ABOVE: Final = 0.1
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
    def now(self) -> Valuation:
        context, question = self.context, self.question
        battle = from_view(context.setup, context.seat, context.view)
        to_do = question.position.agenda[question.branch].steps
        if not any(isinstance(step, ChooseAttack | OrderOfCaptains) for step in to_do):
            # Skirmishers who move again have had their chance to shoot.
            battle.orders = {key: replace(each, attacks=1) for key, each in battle.orders.items()}
        return Valuation(battle)

    def answer(self) -> Any:
        """The rules' own defaults are sound for the rest: terrain, deployment, dice and flight."""
        step, choices = self.question.step, self.question.choices
        match step:
            case PlayCard():
                return self.card(choices)
            case GiveOrders() | TakeInitiative():
                return Orders(tuple(self.orders(self._limits(), card_in_play(self.now.battle))))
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

    def _limits(self) -> OrderLimits:
        battle, step = self.now.battle, self.question.step
        if isinstance(step, TakeInitiative):
            return step.limits(battle)
        return order_limits(battle, self.side, card_in_play(battle))

    def card(self, hand: Sequence[CardId]) -> CardId:
        return max(hand, key=self._card_value)

    def _card_value(self, card: CardId) -> float:
        battle = self.now.battle
        limits = order_limits(battle, self.side, play := expected_play(battle, card))
        values = {piece: order_value(self.now, piece, limits.card) for piece in limits.pieces}
        pieces = choose_pieces(battle, limits, play, values)
        return sum(values[piece] + BLOCK_VALUE * (limits.card == "regroup") for piece in pieces)

    def orders(self, limits: OrderLimits, play: PlayedCard) -> list[PieceId]:
        values = {piece: order_value(self.now, piece, limits.card) for piece in limits.pieces}
        return choose_pieces(self.now.battle, limits, play, values)

    def move(self, movers: Sequence[PieceId]) -> movement.Move | Done:
        """Units in front move first, to make way. Generals move last, to join them."""
        now, battle = self.now, self.now.battle
        enemies = battle.hexes_of(battle.setup.enemy[self.side])

        def precedence(piece: PieceId) -> tuple[bool, int]:
            return battle.setup.roster[piece].general, gap(battle.pieces[piece].at, enemies)

        for piece in sorted(movers, key=precedence):
            values: dict[Hex | None, float] = {None: hex_value(now, piece, enemies)}
            for to, steps in reach(battle, piece).items():
                values[to] = hex_value(now.after(piece, to, steps), piece, enemies)
            if best := max(values, key=values.__getitem__):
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
        return again + self.position_value(then, fight.attacker)

    def position_value(self, then: Valuation, unit: PieceId) -> float:
        """How good it would be for the unit to stand where it then does."""
        return hex_value(then, unit, then.battle.hexes_of(then.battle.setup.enemy[self.side]))

    def _fighting_on(self, at: Hex | None) -> float:
        battle = self.now.battle
        return self.now.attack(current(battle).attacker, battle.piece_at(at)).gain if at else 0

    def _response(self, choices: Sequence[Response]) -> Response:
        fight = current(self.now.battle)
        attack = self.now.attack(fight.attacker, fight.target)
        if attack.evades and "evade" in choices:
            return "evade"
        worth_it = attack.gain > FIRST_STRIKE_ABOVE
        return "first_strike" if worth_it and "first_strike" in choices else "stand"

    def _ignored(self, step: IgnoreFlags, choices: Sequence[int]) -> int:
        """A unit on its last block gives ground, if it has the room."""
        battle = self.now.battle
        roll = combat_roll(battle, current(battle), step.stroke)
        target = self.now.combatant(opponents(current(battle), step.stroke)[1])
        safe = [n for n in choices if total(arithmetic.retreat(roll, step.flags, n)) <= target.room]
        return min(safe) if safe and target.blocks == 1 else max(choices)
