"""Played at the table, the whole game is one table battle."""

from condotta.games.baltic.rules.setup import BattleSetup
from condotta.games.baltic.rules.state import Battle
from condotta.kernel.engine.game import Game
from condotta.kernel.hooks.table_battles import AT_THE_TABLE, TableBattle


def table_battles(game: Game[BattleSetup, Battle]) -> list[TableBattle]:
    if game.over or game.setup.options.played != "table":
        return []
    sides, begun = tuple(game.seats), game.position.state.turn > 0
    return [TableBattle("battle", AT_THE_TABLE, sides, begun=begun, settles=lambda step: True)]
