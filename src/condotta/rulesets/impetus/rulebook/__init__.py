"""The rules page, in our own words. It says what the referee does, so change the two together."""

from condotta.kernel.rulebook import Rulebook
from condotta.kernel.words import say
from condotta.rulesets.impetus.options import SETTINGS
from condotta.rulesets.impetus.rulebook.attacks import INVASIONS, SIEGES
from condotta.rulesets.impetus.rulebook.battles import BATTLES
from condotta.rulesets.impetus.rulebook.contingents import CONTINGENTS
from condotta.rulesets.impetus.rulebook.diplomacy import DIPLOMACY, VASSALS
from condotta.rulesets.impetus.rulebook.movement import MARCHES, SUPPLY
from condotta.rulesets.impetus.rulebook.year import REALMS, WINTER, YEAR

RULEBOOK = Rulebook(
    preface=say(
        "This is an unofficial summary of a club campaign for Basic Impetus. You need the game's "
        "own rulebook at the table. Where the campaign's rules are silent or unclear we have made "
        "rulings, shown apart: they are ours, not the authors'. The text gives the default "
        "readings, which your campaign's options may change."
    ),
    sections=(
        *(REALMS, YEAR, DIPLOMACY, MARCHES, SUPPLY, INVASIONS),
        *(CONTINGENTS, BATTLES, SIEGES, VASSALS, WINTER),
    ),
    settings=SETTINGS,
)
