"""The readings of the rules that change who wins. The organiser picks them at set-up."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from condotta.kernel.rulebook import Setting, reading
from condotta.kernel.values import Value
from condotta.kernel.words import say

MOST_YEARS: Final = 50


class Options(Value):
    years: Annotated[int, Meta(ge=1, le=MOST_YEARS)] = 3
    war_lasts: Literal["until_peace", "one_year"] = "until_peace"
    capital_opens: Literal["attacked", "captured", "always"] = "attacked"
    storms_strike: Literal["armies", "contingents_too"] = "armies"
    supply_reaches: Literal["adjacent", "chain"] = "adjacent"
    hunger_die: Literal["table", "d3"] = "table"
    besieged_starve: Literal["autumn", "every_season"] = "autumn"
    contingent_leader: Literal["general_first", "commander", "general"] = "general_first"
    contingent_vdt: Literal["on_arrival", "from_start"] = "on_arrival"
    rout_scores: Literal["vdt_less_lost", "vdt", "destroyed_less_lost"] = "vdt_less_lost"
    ally_scores: Literal["own_kills", "as_principal", "nothing"] = "own_kills"
    lord_defeats: Literal["cumulative", "consecutive"] = "cumulative"
    last_season_submission: Literal["allowed", "barred"] = "allowed"


SETTINGS: Final = (
    Setting("years", "campaign-length", say("Years"), least=1, most=MOST_YEARS),
    reading(
        "war_lasts",
        "war-declarations",
        say("A war lasts"),
        until_peace=say("until both make peace"),
        one_year=say("until that year's winter"),
    ),
    reading(
        "capital_opens",
        "capital-shield",
        say("A capital can be attacked"),
        attacked=say("once another city has been attacked"),
        captured=say("once another city has been captured"),
        always=say("at any time"),
    ),
    reading(
        "storms_strike",
        "sea-storm",
        say("Storms strike"),
        armies=say("armies only"),
        contingents_too=say("contingents too"),
    ),
    reading(
        "supply_reaches",
        "supply",
        say("Supply comes"),
        adjacent=say("from an adjacent city"),
        chain=say("along any chain of routes clear of enemy cities"),
    ),
    reading(
        "hunger_die",
        "hunger",
        say("Hunger takes"),
        table=say("1 or 2 units, by the printed table"),
        d3=say("1 to 3 units, by a true D3"),
    ),
    reading(
        "besieged_starve",
        "hunger",
        say("A besieged army starves"),
        autumn=say("at the end of autumn"),
        every_season=say("at the end of every season"),
    ),
    reading(
        "contingent_leader",
        "contingent-size",
        say("A contingent is led by"),
        general_first=say("the general, and a second one by a named commander"),
        commander=say("any unit named its commander"),
        general=say("always the general"),
    ),
    reading(
        "contingent_vdt",
        "contingent-morale",
        say("A contingent's VDT counts"),
        on_arrival=say("once it arrives"),
        from_start=say("from the start of the battle"),
    ),
    reading(
        "rout_scores",
        "prestige",
        say("A rout scores"),
        vdt_less_lost=say("the enemy's VDT less the VD lost"),
        vdt=say("the enemy's whole VDT"),
        destroyed_less_lost=say("the VD destroyed less the VD lost"),
    ),
    reading(
        "ally_scores",
        "prestige",
        say("A victorious ally scores"),
        own_kills=say("the VD its own units destroyed, less those it lost"),
        as_principal=say("as much as the realm it helped"),
        nothing=say("nothing"),
    ),
    reading(
        "lord_defeats",
        "vassal-freedom",
        say("A lord's two defeats count"),
        cumulative=say("since the vassalage began"),
        consecutive=say("only when consecutive"),
    ),
    reading(
        "last_season_submission",
        "vassal-by-choice",
        say("Submitting in the last season is"),
        allowed=say("allowed"),
        barred=say("barred"),
    ),
)
