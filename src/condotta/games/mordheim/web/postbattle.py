"""The stages and the log of a warband's post-battle sequence."""

from typing import Final

from condotta.games.mordheim.rules.events import OfWarband
from condotta.games.mordheim.rules.postbattle import income_events, warrior_events
from condotta.games.mordheim.rules.warbands import events
from condotta.kernel.ruleset import events_in
from condotta.kernel.values import Seat
from condotta.kernel.words import say
from condotta.web.game.log_items import LogItem

STAGES: Final = {
    "injuries": say("Injuries"),
    "advances": say("Experience"),
    "exploration": say("Exploration"),
    "wyrdstone": say("Wyrdstone"),
    "hiring": say("Hired swords"),
    "recruits": say("Recruits"),
}
"""By the clause that each stage's questions cite."""

_OF_A_SEQUENCE: Final = tuple(events_in(income_events, events, warrior_events))


def sequence_log(turn: list[LogItem], seat: Seat) -> list[LogItem]:
    """What has happened to the warband since it last finished trading."""
    items: list[LogItem] = []
    for item in turn:
        event = item.event
        if isinstance(event, OfWarband) and event.seat == seat:
            if isinstance(event, events.TradingEnded | events.Mustered):
                items = []
            elif isinstance(event, _OF_A_SEQUENCE):
                items.append(item)
    return items
