"""The base game's nine scenarios, as far as the campaign needs to know them."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias, get_args

from condotta.kernel.words import Phrase, say

Scenario: TypeAlias = Literal[
    "defend_the_find",
    "skirmish",
    "wyrdstone_hunt",
    "breakthrough",
    "street_fight",
    "chance_encounter",
    "hidden_treasure",
    "occupy",
    "surprise_attack",
]

SCENARIOS: Final[tuple[Scenario, ...]] = get_args(Scenario)
WITH_OBJECTS: Final[tuple[Scenario, ...]] = ("wyrdstone_hunt", "hidden_treasure")

SCENARIO_NAMES: Final[Mapping[Scenario, Phrase]] = {
    "defend_the_find": say("Defend the Find"),
    "skirmish": say("Skirmish"),
    "wyrdstone_hunt": say("Wyrdstone Hunt"),
    "breakthrough": say("Breakthrough"),
    "street_fight": say("Street Fight"),
    "chance_encounter": say("Chance Encounter"),
    "hidden_treasure": say("Hidden Treasure"),
    "occupy": say("Occupy"),
    "surprise_attack": say("Surprise Attack"),
}
