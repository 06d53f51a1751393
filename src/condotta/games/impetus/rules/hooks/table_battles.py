"""The battle that the campaign waits for."""

from condotta.games.impetus.rules.setup import CampaignSetup
from condotta.games.impetus.rules.state import Campaign
from condotta.kernel.engine.game import Game
from condotta.kernel.hooks.table_battles import TableBattle, unnamed_battle
from condotta.kernel.steps import Step
from condotta.kernel.words import say


def table_battles(game: Game[CampaignSetup, Campaign]) -> list[TableBattle]:
    battle = _battle(game)
    return [battle] if battle and unnamed_battle(game) else []


def battle_of(game: Game[CampaignSetup, Campaign], step: Step[Campaign]) -> TableBattle | None:
    """Nothing else is asked while a battle is pending."""
    return _battle(game)


def _battle(game: Game[CampaignSetup, Campaign]) -> TableBattle | None:
    if (battle := game.position.state.battle) is None:
        return None
    city = game.setup.city_names[battle.city]
    return TableBattle(
        key="/".join((game.position.chapter, battle.kind, battle.city, *battle.principals)),
        title=say("The battle of {city}", city=city),
        sides=battle.principals,
        place=city,
        begun=bool(battle.report or battle.disputed),
    )
