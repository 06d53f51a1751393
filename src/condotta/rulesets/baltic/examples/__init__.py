"""Battles that are ready to play."""

from condotta.kernel.ruleset import Example
from condotta.kernel.words import say
from condotta.rulesets.baltic.examples import armies
from condotta.rulesets.baltic.setup import AMBER, HEMP, BattleSetup, Side


def _two_princes(players: int) -> BattleSetup:
    return BattleSetup((Side((armies.ORDER,)), Side((armies.NOVGOROD,))))


def _mercenaries(players: int) -> BattleSetup:
    hired = (armies.GOTLANDERS, armies.SAXONS)[: players - 2]
    return BattleSetup(
        (Side((armies.BISHOP, *hired), (HEMP,)), Side((armies.LITHUANIA,), (AMBER,)))
    )


def _pillage(players: int) -> BattleSetup:
    return BattleSetup((Side(armies.RAIDERS[: players - 1]), Side((armies.DANES,))))


EXAMPLES = (
    Example(
        "baltic",
        say("The Lake Shore"),
        say("Two Princes: the brother knights of Livonia meet the host of Novgorod."),
        range(2, 3),
        2,
        _two_princes,
    ),
    Example(
        "baltic-mercenaries",
        say("The Bishop's Silver"),
        say("The Bishop of Riga and his hired captains face a Lithuanian duke."),
        range(3, 5),
        3,
        _mercenaries,
    ),
    Example(
        "baltic-pillage",
        say("Smoke over Harria"),
        say("Raiding captains, who share one hand of cards, fall on Danish Estonia."),
        range(3, 5),
        3,
        _pillage,
    ),
)
