"""Played at the table, the whole game is one table battle."""

from condotta.kernel.game import Game
from condotta.kernel.table_battles import AT_THE_TABLE, TableBattle
from condotta.rulesets.baltic.setup import BattleSetup
from condotta.rulesets.baltic.state import Battle


def table_battles(game: Game[BattleSetup, Battle]) -> list[TableBattle]:
    if game.over or game.setup.options.played != "table":
        return []
    sides, begun = tuple(game.seats), game.position.state.turn > 0
    return [TableBattle("battle", AT_THE_TABLE, sides, begun=begun, settles=lambda step: True)]
