"""Ready-made bonuses and optional events for an area's page. Both are reminders for the table.

A set-up may name one of these, which every reader gets in their own language, or give its own text.
"""

from collections.abc import Mapping
from typing import Final

from condotta.kernel.words import Phrase, Words, say

BONUSES: Final[Mapping[str, Phrase]] = {
    "lookout": say("Lookout: the holder may re-roll the die for the first turn."),
    "barricades": say("Barricades: the holder places two extra obstacles before deployment."),
    "cellars": say("Cellars: one of the holder's models may begin the game hidden."),
    "rooftops": say("Rooftops: the holder re-rolls one failed climb or jump each game."),
    "shrine": say("Shrine: the holder re-rolls the first failed rout test."),
    "arrows": say("Fletcher's stock: the holder re-rolls one missed shot each game."),
    "forge": say("Forge: the holder re-rolls one failed armour save each game."),
    "surgeon": say(
        "Surgeon: once a game, one of the holder's stunned models is only knocked down."
    ),
    "market": say("Black market: the holder adds 1 to one rarity roll after each game."),
    "tolls": say("Tolls: the holder adds 10 gold crowns to the spoils of a fight here."),
    "ferry": say("Ferry: the holder's models cross water at full speed."),
    "library": say("Library: the holder re-rolls one failed spell or prayer each game."),
    "seam": say("Rich seam: the holder adds a shard to the spoils of a fight won here."),
}

EVENTS: Final[Mapping[str, Phrase]] = {
    "fog": say("Fog: nobody sees further than 12 inches."),
    "downpour": say("Downpour: shooting is at −1 to hit."),
    "night": say("Nightfall: from the fourth turn, nobody sees further than 8 inches."),
    "rotten_floors": say("Rotten floors: a model that runs above the ground falls on a 1."),
    "fire": say("Fire: each turn, the building nearest the centre cannot be entered on a 5 or 6."),
    "flood": say("High water: open streets are difficult ground."),
    "rats": say("Rats: a model knocked down alone suffers a Strength 2 hit."),
    "miasma": say("Miasma: rout tests are at −1 Leadership."),
    "restless_dead": say("Restless dead: each turn, on a 6, a zombie enters by a random edge."),
    "green_glow": say("Green glow: spells are at +1 to cast, and a double 1 stuns the caster."),
}


def bonus_words(bonus: str) -> Words:
    return BONUSES.get(bonus, bonus)


def event_words(event: str) -> Words:
    return EVENTS.get(event, event)
