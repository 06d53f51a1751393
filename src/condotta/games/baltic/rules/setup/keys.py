"""What each key of a set-up file is for."""

from collections.abc import Mapping
from typing import Final

from condotta.kernel.ruleset import Part
from condotta.kernel.words import say

PARTS: Final[Mapping[str, Part]] = {
    "sides": Part(say("Sides"), say("The two sides.")),
    "sides.name": Part(say("Name"), say("if it is not to go by its first commander's")),
    "sides.commanders": Part(
        say("Commanders"), say("a Prince and his hired captains, or captains pillaging together")
    ),
    "sides.commanders.seat": Part(
        say("Short name"), say("how this file names it: a-z, 0-9, - and _")
    ),
    "sides.commanders.name": Part(say("Name")),
    "sides.commanders.rank": Part(say("Rank"), say('"prince" if left out, or "captain"')),
    "sides.commanders.army": Part(
        say("Army"), say('number, type, traits and name, as in "2 MI spear: Knechte"')
    ),
    "sides.monopolies": Part(
        say("Monopolies"), say("own_cards and enemy_cards are what each adds to the two hands")
    ),
    "terrain_layer": Part(say("Terrain"), say("Who lays the terrain. If left out, they roll.")),
    "troop_types": Part(say("Troop types"), say("The club's own figures, by troop type.")),
    "stakes": Part(say("Stakes"), say("What the battle is fought for.")),
}
