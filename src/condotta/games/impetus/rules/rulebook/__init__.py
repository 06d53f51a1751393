"""The rules page, in our own words. It says what the referee does, so change the two together."""

from condotta.games.impetus.rules.rulebook.attacks import INVASIONS, SIEGES
from condotta.games.impetus.rules.rulebook.battles import BATTLES
from condotta.games.impetus.rules.rulebook.contingents import CONTINGENTS
from condotta.games.impetus.rules.rulebook.diplomacy import DIPLOMACY, VASSALS
from condotta.games.impetus.rules.rulebook.movement import MARCHES, SUPPLY
from condotta.games.impetus.rules.rulebook.year import REALMS, WINTER, YEAR
from condotta.games.impetus.rules.setup.options import SETTINGS
from condotta.kernel.rulebook import Rulebook
from condotta.kernel.words import say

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
