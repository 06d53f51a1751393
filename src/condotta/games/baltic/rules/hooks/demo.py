"""The moment at which a visitor takes over the demo."""

from typing import Final

from condotta.games.baltic.rules.command.deck import PlayCard
from condotta.games.baltic.rules.setup import BattleSetup
from condotta.games.baltic.rules.state import Battle
from condotta.kernel.engine.game import Game
from condotta.kernel.hooks.demos import Demo
from condotta.kernel.values import Seat

CLOSE: Final = 2
SEVERAL: Final = 4
SEED: Final = 4
"""A seed whose D20 gives a battlefield plenty of terrain."""


def _lines_have_met(game: Game[BattleSetup, Battle], seat: Seat) -> bool:
    """Blocks but no units have been lost, and the seat is to play with the enemy close."""
    battle = game.position.state
    if not any(isinstance(question.step, PlayCard) for question in game.questions(seat)):
        return False
    close = [p for p in battle.on_board(seat) if battle.gap(p, battle.pieces[p].at) <= CLOSE]
    wounded = not all(map(battle.at_full_strength, battle.pieces))
    return len(close) >= SEVERAL and wounded and not battle.lost


DEMO: Final = Demo(
    "baltic",
    2,
    _lines_have_met,
    is_too_late=lambda battle: bool(battle.lost) or battle.turn > 8,
    is_setting_up=lambda battle: battle.phase != "battle",
    seed=SEED,
    opponent="sharp",
)
