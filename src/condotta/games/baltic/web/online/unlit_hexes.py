"""Why a hex that was tapped is not lit, for each question that is answered on the board."""

from typing import Any, Final

from condotta.games.baltic.rules.board.facing import FaceUnits, Turning
from condotta.games.baltic.rules.board.hexes import FACINGS, Hex
from condotta.games.baltic.rules.combat.advance import Advance, BonusMelee
from condotta.games.baltic.rules.combat.attacks import Attack, ChooseAttack
from condotta.games.baltic.rules.combat.generals import Flee
from condotta.games.baltic.rules.combat.retreat import FallBack
from condotta.games.baltic.rules.combat.targets import NOT_ORDERED, why_cannot_attack
from condotta.games.baltic.rules.command.captains import TakeInitiative
from condotta.games.baltic.rules.command.movement import HAS_MOVED, Move, MovePiece
from condotta.games.baltic.rules.command.orders import GiveOrders, Orders, Regroup, Regrouping
from condotta.games.baltic.rules.opening.deployment import DeploySection
from condotta.games.baltic.rules.opening.placing import PlaceGenerals, Placements, PlaceUnits
from condotta.games.baltic.rules.records import Placement
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle
from condotta.kernel.engine.questions import Question
from condotta.kernel.errors import IllegalAnswer, Refusal
from condotta.kernel.words import say

NOBODY_THERE: Final = Refusal("turn", say("None of your side's pieces is there."))
NO_TARGET: Final = Refusal("turn", say("That unit has no enemy that it can attack."))
NOTHING_IN_HAND: Final = Refusal("deploy-rows", say("Tap a piece first, and then its hex."))
LATER: Final = Refusal("deploy-generals", say("None of the pieces that are left is placed now."))


def why_unlit(question: Question, at: Hex, piece: PieceId) -> Refusal | None:
    """Why the rules refuse that hex, for the selected piece if there is one."""
    battle: Battle = question.position.state
    there, side = battle.occupant(at), battle.setup.side_of[question.seat]
    friend = there if there and battle.setup.allegiance[there] == side else None
    match question.step:
        case MovePiece() | ChooseAttack() | FaceUnits():
            return _in_acting(question, at, piece, friend)
        case FallBack() | Flee() | Advance() | BonusMelee():
            return _refusal(question, at)
        case GiveOrders() | TakeInitiative():
            return _refusal(question, Orders((friend,))) if friend else NOBODY_THERE
        case Regroup():
            return _refusal(question, Regrouping({friend: 1})) if friend else NOBODY_THERE
        case DeploySection() | PlaceUnits() | PlaceGenerals() if piece:
            return _refusal(question, Placements((Placement(piece, at),)))
        case DeploySection() | PlaceUnits() | PlaceGenerals():
            return question.obstacles.get(at, NOTHING_IN_HAND) if question.obstacles else LATER
    return question.obstacles.get(at)


def _in_acting(
    question: Question, at: Hex, piece: PieceId, friend: PieceId | None
) -> Refusal | None:
    """Whoever taps a piece of his own side means to use it, and not to attack it."""
    battle: Battle = question.position.state
    if isinstance(question.step, FaceUnits):
        facings = battle.leeway.get(friend or "", ())
        barred = next((way for way in FACINGS if way not in facings), FACINGS[0])
        return _refusal(question, Turning(friend or "", barred))
    if friend and friend not in battle.ordered(question.seat):
        return NOT_ORDERED
    if isinstance(question.step, ChooseAttack):
        if friend:
            return why_cannot_attack(battle, friend) or NO_TARGET
        return _refusal(question, Attack(piece, at))
    if friend and not battle.orders[friend].may_move:
        return HAS_MOVED
    return _refusal(question, Move(piece, at))


def _refusal(question: Question, attempt: Any) -> Refusal | None:
    try:
        question.read(attempt)
    except IllegalAnswer as error:
        return error.refusal
    return None
