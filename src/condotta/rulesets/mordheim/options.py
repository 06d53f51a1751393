"""The readings of the rules that change who wins. The organiser picks them at set-up."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from condotta.kernel.rulebook import Setting, reading
from condotta.kernel.values import Value
from condotta.kernel.words import say

MOST_TURNS: Final = 30
LEAST_GOLD: Final = 200
"""Enough for any kind's leader and two followers."""
MOST_GOLD: Final = 5000
MOST_DRAFTED: Final = 100

StartingGold: TypeAlias = Annotated[int, Meta(ge=LEAST_GOLD, le=MOST_GOLD)]


class Options(Value):
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)] = 5
    gold: StartingGold = 500
    areas_each: Annotated[int, Meta(ge=0, le=MOST_DRAFTED)] = 0
    """0 deals out equal shares."""
    drafted_areas: Literal["anywhere", "adjacent"] = "anywhere"
    unowned_areas: Literal["claimed", "closed"] = "claimed"
    isolated_from: Literal["camp", "largest_group"] = "camp"
    watch_roll: Literal["each_defence", "once_a_turn"] = "each_defence"
    extra_weeks: Literal["every_fight", "busiest_warband"] = "every_fight"
    both_delays: Literal["roll_both", "harsher"] = "roll_both"


SETTINGS: Final = (
    Setting("turns", "victory", say("Turns"), least=1, most=MOST_TURNS),
    Setting(
        "gold", "warband-creation", say("Starting gold crowns"), least=LEAST_GOLD, most=MOST_GOLD
    ),
    Setting(
        "areas_each",
        "territory-draft",
        say("Areas drafted by each warband (0 for equal shares)"),
        most=MOST_DRAFTED,
    ),
    reading(
        "drafted_areas",
        "territory-draft",
        say("Drafted areas lie"),
        anywhere=say("anywhere"),
        adjacent=say("next to the warband's own, while any is free"),
    ),
    reading(
        "unowned_areas",
        "attack",
        say("Unowned areas are"),
        claimed=say("claimed by moving in"),
        closed=say("closed"),
    ),
    reading(
        "isolated_from",
        "isolation",
        say("An area is isolated when cut off from"),
        camp=say("its holder's camp"),
        largest_group=say("its holder's largest group of areas"),
    ),
    reading(
        "watch_roll",
        "watch",
        say("The watcher's D3 is rolled"),
        each_defence=say("for each defence"),
        once_a_turn=say("once a turn"),
    ),
    reading(
        "extra_weeks",
        "turn-length",
        say("A turn grows by a week for"),
        every_fight=say("every fight after the first: six fights make eight weeks"),
        busiest_warband=say("each further fight of the busiest warband: a much shorter campaign"),
    ),
    reading(
        "both_delays",
        "isolated-defence",
        say("When both rules make models late"),
        roll_both=say("roll for both"),
        harsher=say("roll only for the harsher"),
    ),
)
