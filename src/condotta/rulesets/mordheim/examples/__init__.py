"""Campaigns that are ready to play."""

from condotta.kernel.ruleset import Example
from condotta.kernel.words import say
from condotta.rulesets.mordheim.examples.aschenfurt import aschenfurt

EXAMPLES = (
    Example(
        "mordheim",
        say("The Ruins of Aschenfurt"),
        say("A fallen city of forty districts astride a river, with a camp at each of its gates."),
        range(2, 9),
        4,
        aschenfurt,
    ),
)
