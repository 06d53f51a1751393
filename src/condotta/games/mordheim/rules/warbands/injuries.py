"""The results of the serious injuries chart, and what each leaves on a hero."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from condotta.games.mordheim.rules.warbands.profiles import Stat
from condotta.kernel.words import Phrase, say

Injury: TypeAlias = Literal[
    "dead",
    "multiple",
    "leg_wound",
    "arm_wound",
    "madness",
    "smashed_leg",
    "chest_wound",
    "blind_eye",
    "old_wound",
    "nervous",
    "hand_injury",
    "deep_wound",
    "robbed",
    "recovery",
    "enmity",
    "captured",
    "hardened",
    "scars",
    "pits",
    "against_the_odds",
    # What a further die makes of an arm wound, madness, a smashed leg, a second eye or enmity.
    "one_arm",
    "same_eye",
    "blinded",
    "stupidity",
    "frenzy",
    "cannot_run",
    "hates_attacker",
    "hates_leader",
    "hates_warband",
    "hates_kind",
]

PENALTIES: Final[Mapping[Injury, Stat]] = {
    "leg_wound": "m",
    "chest_wound": "t",
    "blind_eye": "bs",
    "nervous": "i",
    "hand_injury": "ws",
}

LASTING: Final[tuple[Injury, ...]] = (
    *PENALTIES,
    *("old_wound", "one_arm", "cannot_run", "stupidity", "frenzy", "hardened", "scars"),
    *("hates_attacker", "hates_leader", "hates_warband", "hates_kind"),
)
"""Those that stay on a roster."""

INJURY_NAMES: Final[Mapping[Injury, Phrase]] = {
    "dead": say("dead"),
    "multiple": say("multiple injuries"),
    "leg_wound": say("leg wound (Movement −1)"),
    "arm_wound": say("arm wound"),
    "madness": say("madness"),
    "smashed_leg": say("smashed leg"),
    "chest_wound": say("chest wound (Toughness −1)"),
    "blind_eye": say("blind in one eye (Ballistic Skill −1)"),
    "old_wound": say("old battle wound (sits a fight out on a 1)"),
    "nervous": say("nervous condition (Initiative −1)"),
    "hand_injury": say("hand injury (Weapon Skill −1)"),
    "deep_wound": say("deep wound"),
    "robbed": say("robbed of all gear"),
    "recovery": say("full recovery"),
    "enmity": say("bitter enmity"),
    "captured": say("captured"),
    "hardened": say("hardened (immune to fear)"),
    "scars": say("horrible scars (causes fear)"),
    "pits": say("sold to the pits"),
    "against_the_odds": say("survives against the odds (+1 experience)"),
    "one_arm": say("only a single one-handed weapon from now on"),
    "same_eye": say("the eye that was blind already"),
    "blinded": say("blind in both eyes"),
    "stupidity": say("stupidity"),
    "frenzy": say("frenzy"),
    "cannot_run": say("can no longer run"),
    "hates_attacker": say("hates whoever struck the blow"),
    "hates_leader": say("hates the enemy's leader"),
    "hates_warband": say("hates the enemy warband"),
    "hates_kind": say("hates all warbands of the enemy's kind"),
}
