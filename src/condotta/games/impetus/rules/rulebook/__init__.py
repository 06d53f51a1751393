"""The rules page, in our own words. It says what the referee does, so change the two together."""

from condotta.games.impetus.rules.rulebook import (
    attacks,
    battles,
    contingents,
    diplomacy,
    movement,
    year,
)
from condotta.games.impetus.rules.setup.options import SETTINGS
from condotta.kernel.rulebook import Rulebook, Section
from condotta.kernel.words import say

RULEBOOK = Rulebook(
    preface=say(
        "This is an unofficial summary of a club campaign for Basic Impetus. You need the game's "
        "own rulebook at the table. Where the campaign's rules are silent or unclear we have made "
        "rulings, shown apart: they are ours, not the authors'. The text gives the default rules, "
        "which your campaign's options may change."
    ),
    sections=(
        Section(say("The map and the realms"), year.REALMS),
        Section(say("The year"), year.YEAR),
        Section(say("Diplomacy"), diplomacy.DIPLOMACY),
        Section(say("Marches and storms"), movement.MARCHES),
        Section(say("Supply"), movement.SUPPLY),
        Section(say("Invasions"), attacks.INVASIONS),
        Section(say("Contingents"), contingents.CONTINGENTS),
        Section(say("Battles"), battles.BATTLES),
        Section(say("Sieges"), attacks.SIEGES),
        Section(say("Lords and vassals"), diplomacy.VASSALS),
        Section(say("Winter and the final count"), year.WINTER),
    ),
    settings=SETTINGS,
)
