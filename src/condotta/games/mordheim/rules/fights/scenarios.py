"""The base game's nine scenarios, as far as the campaign needs to know them, and a club's own."""

from collections.abc import Mapping
from typing import Final, TypeAlias

from condotta.kernel.words import Phrase, Words, say

Scenario: TypeAlias = str
"""The key of one of the nine, or the name of one of the club's own."""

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

SCENARIOS: Final = tuple(SCENARIO_NAMES)
WITH_OBJECTS: Final = ("wyrdstone_hunt", "hidden_treasure")
WON_ONLY_BY_A_ROUT: Final = ("skirmish", "wyrdstone_hunt", "chance_encounter", "surprise_attack")
WITHOUT_ROUT_TESTS: Final = ("occupy",)


def scenario_words(scenario: Scenario) -> Words:
    return SCENARIO_NAMES.get(scenario, scenario)


def may_have_objects(scenario: Scenario) -> bool:
    """A club's own scenario may have objects, so its sheet shows the rule for them."""
    return scenario in WITH_OBJECTS or scenario not in SCENARIOS
