"""A game's history, cut into the moments at which the slider rests."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from condotta.club.models import EVERYBODY, Game, Line
from condotta.club.play import log
from condotta.kernel.events import Event


@dataclass
class Stop:
    number: int
    heading: Event[Any] | None
    """That of the season or turn which it belongs to."""
    entry: int
    """Whose snapshot it shows. Never for a page: ids would count out secret answers."""
    lines: list[Line] = field(default_factory=list)
    events: list[Event[Any]] = field(default_factory=list)


def stops_of(game: Game, is_notable: Callable[[Event[Any]], bool]) -> list[Stop]:
    """A stop ends at a heading, or with an answer that led to something notable.

    They are cut from the lines and never from the entries, so a secret leaves no trace in them.
    """
    stops = [Stop(0, None, game.entries.values_list("id", flat=True)[0])]
    complete = False
    for line, entry in _visible_lines(game):
        event, stop = log.read(game, line), stops[-1]
        if event.heading or (complete and entry != stop.entry):
            if not stop.lines:
                stops.pop()
            heading = event if event.heading else stop.heading
            stop, complete = Stop(len(stops), heading, entry), False
            stops.append(stop)
        if not event.heading:
            stop.entry, complete = entry, complete or is_notable(event)
            stop.lines.append(line)
            stop.events.append(event)
    return stops if stops[-1].lines else stops[:-1] or stops


def events_of(stops: Iterable[Stop]) -> list[tuple[Stop, Event[Any]]]:
    return [(stop, event) for stop in stops for event in stop.events]


def _visible_lines(game: Game) -> list[tuple[Line, int]]:
    """Secrets wait until the game is closed: before that, it may yet be rewound and go on."""
    lines = game.lines.filter(void=False).defer("created")
    if not game.closed:
        lines = lines.filter(audience=EVERYBODY)
    # A correction gives old lines to new entries, so only the entries are in the order of play.
    return [(line, line.entry_id) for line in lines.order_by("entry_id", "id") if line.entry_id]
