"""Where the battle is fought, and the options that change who wins."""

from typing import Final, Literal, TypeAlias

from condotta.kernel.options import choice, number, options, settings_of
from condotta.kernel.values import Value
from condotta.kernel.words import say

ImpactOnMilitia: TypeAlias = Literal["four", "three", "two"]


@options
class Options(Value):
    played: Literal["online", "table"] = choice(
        "table-play",
        say("The battle is fought"),
        online=say("on the online board"),
        table=say("at the table, with miniatures and your own cards"),
        ask_first=True,
    )
    turn_limit: int = number(
        "ending", say("Turns a side before a draw"), default=100, least=1, most=9999
    )
    mercenary_threshold: Literal["one_in_all", "one_each"] = choice(
        "mercenary-threshold",
        say("Mercenaries raise the threshold"),
        one_in_all=say("by 1 in all"),
        one_each=say("by 1 for each captain"),
    )
    mercenary_losses: Literal["count", "ignored"] = choice(
        "mercenary-threshold",
        say("Mercenary losses"),
        count=say("count against the Prince"),
        ignored=say("do not count"),
    )
    impact_on_militia: ImpactOnMilitia = choice(
        "militia",
        say("Impact against militia makes each flag"),
        four=say("four flags"),
        three=say("three flags"),
        two=say("two flags"),
    )


SETTINGS: Final = settings_of(Options)
