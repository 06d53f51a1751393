"""The rules page, in our own words. It says what the referee does, so change the two together."""

from condotta.games.mordheim.rules.rulebook.city import CITY, END, MOVES
from condotta.games.mordheim.rules.rulebook.fights import FIGHTS
from condotta.games.mordheim.rules.rulebook.warbands import AFTERWARDS, WARBANDS
from condotta.games.mordheim.rules.setup.options import SETTINGS
from condotta.kernel.rulebook import Rulebook
from condotta.kernel.words import say

RULEBOOK = Rulebook(
    preface=say(
        "This is an unofficial summary of a club campaign for Mordheim. You need the game's own "
        "rulebook at the table. Where the campaign's rules are silent or unclear we have made "
        "rulings, shown apart: they are ours, not the authors'. The text gives the default "
        "readings, which your campaign's options may change."
    ),
    sections=(CITY, WARBANDS, MOVES, FIGHTS, AFTERWARDS, END),
    settings=SETTINGS,
)
