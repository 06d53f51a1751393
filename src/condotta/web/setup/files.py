"""A set-up as a file: one to take away at any time, and one brought in, finished or not."""

from collections.abc import Iterator
from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_GET

from condotta.club.drafts import Table, seat_entries
from condotta.club.models import Game
from condotta.formats.places import placed
from condotta.formats.setups import (
    MOST_FINDINGS,
    Chosen,
    Unplayable,
    findings_of,
    table_in,
    table_of,
    write_setup,
)
from condotta.formats.shapes import MISSING, misfits, shape_of
from condotta.kernel.limits import too_many_units
from condotta.kernel.names import bad_ids, quoted, used_twice
from condotta.kernel.ruleset import find_ruleset
from condotta.kernel.values import SPECTATOR
from condotta.kernel.words import Phrase, say
from condotta.web import downloads
from condotta.web.access.guards import for_drafts, for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.language import spoken
from condotta.web.setup.seating import MOST_SEATS
from condotta.web.setup.steps import RULESETS
from condotta.web.setup.tables import places_in


@require_GET
@for_drafts
def download(request: HttpRequest, game: Game) -> HttpResponse:
    return _as_file(request, game, game.draft.table)


@require_GET
@for_visitors
def download_from_play(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """As the game began. A set-up is public, so any role may have it."""
    play = visitor.game.open(visitor.game.entries.first())
    return _as_file(request, visitor.game, table_of(Chosen(play.ruleset, play.setup)))


def _as_file(request: HttpRequest, game: Game, table: Table) -> HttpResponse:
    schema = request.build_absolute_uri(reverse("setup-schema"))
    text = write_setup(find_ruleset(game.ruleset), table, language=spoken(), schema=schema)
    return downloads.download(text, "application/toml; charset=utf-8", game.title, "toml")


def read_draft(data: bytes) -> Table:
    """Raises `Unplayable` only for what the steps could not show, and so could not mend."""
    table = table_in(data)
    if table.get("ruleset") not in RULESETS:
        unaided = say("A game of these rules can be created only with: condotta new FILE")
        raise Unplayable(*findings_of(table).errors or [unaided])
    for faults in (_misshapen, _too_large, _unseatable):
        if found := list(islice(faults(table), MOST_FINDINGS)):
            raise Unplayable(*found)
    for realm in table.get("realms", ()):
        realm.setdefault("capital", "")
    return table


def _misshapen(table: Table) -> Iterator[Phrase]:
    """A realm may still lack its capital, as it does in any draft before the map is drawn."""
    kind: type = find_ruleset(table["ruleset"]).setup_type
    body = {key: value for key, value in table.items() if key != "ruleset"}
    for misfit in misfits(body, shape_of(kind)):
        if (misfit.trail[-1:], misfit.cause) != (("capital",), MISSING):
            yield placed(misfit, table, kind, {})


def _too_large(table: Table) -> Iterator[Phrase]:
    if len(entries := seat_entries(table)) > MOST_SEATS:
        yield say("A game has at most {most} seats.", most=MOST_SEATS)
    for entry in entries:
        yield from too_many_units(quoted(entry["name"]), len(entry.get("army", ())))


def _unseatable(table: Table) -> Iterator[Phrase]:
    seats = [entry["seat"] for entry in seat_entries(table)]
    places = [place["id"] for place in places_in(table)]
    yield from bad_ids((*seats, *places))
    yield from used_twice(seats, places)
    if SPECTATOR in seats:
        yield say("“{key}” cannot be the id of a seat.", key=SPECTATOR)
    sides = table.get("sides", [{}]) if table["ruleset"] == "baltic" else ()
    if not all(side.get("commanders") for side in sides):
        yield say("A battle needs two sides, each with a commander.")
