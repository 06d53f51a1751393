"""Where the battle is fought, and the readings of the rules that change who wins."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from condotta.kernel.fields import Option
from condotta.kernel.rulebook import Setting, reading
from condotta.kernel.values import Value
from condotta.kernel.words import say

MOST_TURNS: Final = 9999

ImpactOnMilitia: TypeAlias = Literal["four", "three", "two"]


class Options(Value):
    played: Literal["online", "table"] = "online"
    turn_limit: Annotated[int, Meta(ge=1, le=MOST_TURNS)] = 100
    mercenary_threshold: Literal["one_in_all", "one_each"] = "one_in_all"
    mercenary_losses: Literal["count", "ignored"] = "count"
    impact_on_militia: ImpactOnMilitia = "four"


SETTINGS: Final = (
    Setting(
        "played",
        "table-play",
        say("The battle is fought"),
        (
            Option("online", say("on the online board")),
            Option("table", say("at the table, with miniatures and your own cards")),
        ),
        foremost=True,
    ),
    Setting("turn_limit", "ending", say("Turns a side before a draw"), least=1, most=MOST_TURNS),
    reading(
        "mercenary_threshold",
        "mercenary-threshold",
        say("Mercenaries raise the threshold"),
        one_in_all=say("by 1 in all"),
        one_each=say("by 1 for each captain"),
    ),
    reading(
        "mercenary_losses",
        "mercenary-threshold",
        say("Mercenary losses"),
        count=say("count against the Prince"),
        ignored=say("do not count"),
    ),
    reading(
        "impact_on_militia",
        "militia",
        say("Impact against militia makes each flag"),
        four=say("four flags"),
        three=say("three flags"),
        two=say("two flags"),
    ),
)
