"""Campaigns that are ready to play."""

from condotta.kernel.ruleset import Example
from condotta.kernel.words import say
from condotta.rulesets.impetus.checks import PLAYERS
from condotta.rulesets.impetus.examples.mediterranean import mediterranean
from condotta.rulesets.impetus.examples.wheel import wheel

EXAMPLES = (
    Example(
        "impetus",
        say("The Wheel"),
        say("An island with a realm on each headland, firths between them, and a city at its hub."),
        PLAYERS,
        4,
        wheel,
    ),
    Example(
        "impetus-mediterranean",
        say("The Middle Sea"),
        say("Six ancient powers round the Mediterranean, with sea lanes and desert tracks."),
        range(6, 7),
        6,
        lambda players: mediterranean(),
    ),
)
