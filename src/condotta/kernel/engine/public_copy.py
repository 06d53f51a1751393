"""A copy of a game with only what a spectator knows, so that playing on it leaks nothing."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from condotta.kernel.dice import DiceSource
from condotta.kernel.engine.game import Game
from condotta.kernel.values import ORGANISER


def public_copy(
    game: Game[Any, Any], dice: DiceSource, answered: Collection[str] = ()
) -> Game[Any, Any] | None:
    """Two games that differ only in secrets give equal copies. `None` if the rules have none.

    Whether a seat still has an optional question may be a secret, so those are left out, but for
    the public ones whose ids are in `answered`: everybody saw those answered later.
    """
    position = game.position
    if (state := game.ruleset.without_secrets(position.state)) is None:
        return None
    private = {
        each.branch
        for each in game.questions()
        if not (each.blocking or each.seat == ORGANISER)
        and not (game.is_public(each) and each.id in answered)
    }
    agenda = {name: branch for name, branch in position.agenda.items() if name not in private}
    copy = replace(position, state=state, agenda=agenda, repeats=position.rolls_made())
    return Game(game.ruleset, copy, dice)
