"""Entering one seat's army, as the organiser or as its player. Nothing is saved unseen."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from condotta.club import drafts
from condotta.club.drafts import Table, seat_entries
from condotta.club.models import Game, Role
from condotta.formats.limits import LARGEST_FILE
from condotta.formats.rosters.notations import notation_of
from condotta.formats.rosters.reading import (
    Imported,
    RosterError,
    as_text,
    read_roster,
)
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.impetus.troops import Unit
from condotta.rulesets.mordheim.kinds import Kind
from condotta.rulesets.mordheim.listings import ListedRoster
from condotta.rulesets.mordheim.roster import Depth
from condotta.web.access.addresses import is_unreachable, link_to
from condotta.web.access.guards import for_drafts
from condotta.web.setup.findings import review
from condotta.web.setup.merging import digest
from condotta.web.setup.seating import sides_of
from condotta.web.setup.steps import url_of

ARMY: Final[Mapping[str, Mapping[str, Any]]] = {
    "impetus": {"army": list[Unit]},
    "mordheim": {"kind": Kind, "depth": Depth, "roster": ListedRoster},
    "baltic": {"army": list[str]},
}
"""The keys of a seat's entry that make its army, and so all that its player may write."""


@dataclass
class Listing:
    """An army list as text, and what comes of reading it."""

    text: str
    army: Imported | None = None
    problems: list[Phrase] = field(default_factory=list)
    unsaved: str = ""
    """The army as JSON, which the preview sends back if it is to be kept."""


def _entry_of(table: Table, seat: Seat) -> Table:
    for entry in seat_entries(table):
        if entry["seat"] == seat:
            return entry
    raise Http404


def _saved(game: Game, seat: Seat) -> Listing:
    return _listing_of(game, _entry_of(game.draft.table, seat))


def _listing_of(game: Game, entry: Table) -> Listing:
    if not (entry.get("army") or entry.get("roster")):
        return Listing("")
    text = as_text(entry, game.ruleset)
    return _read(game, text, text.encode())


def _read(game: Game, text: str, data: bytes) -> Listing:
    try:
        return Listing(text, read_roster(data, game.ruleset))
    except RosterError as error:
        return Listing(text, problems=error.problems)


def _previewed(request: HttpRequest, game: Game) -> Listing:
    """A file that can be read is shown as text too, where it can be touched up."""
    text, upload = request.POST.get("text", ""), request.FILES.get("file")
    listing = _read(game, text, upload.read(LARGEST_FILE + 1) if upload else text.encode())
    if listing.army is not None:
        fields = {k: v for k, v in listing.army.fields.items() if k in ARMY[game.ruleset]}
        listing.unsaved = msgspec.json.encode(fields).decode()
        listing.text = as_text(listing.army.fields, game.ruleset) if upload else text
    return listing


def _confirmed(rules: str, sent: str) -> Table | None:
    try:
        fields = msgspec.json.decode(sent, type=dict[str, Any])
        for key, value in fields.items():
            msgspec.convert(value, ARMY[rules][key])
    except (msgspec.DecodeError, KeyError, RecursionError):
        return None
    return fields


class _ChangedElsewhere(Exception):
    pass


def _version(table: Table, seat: Seat) -> str:
    entry = _entry_of(table, seat)
    return digest([entry.get(key) for key in ARMY[table["ruleset"]]])


def _is_stored(table: Table, seat: Seat, army: str) -> bool:
    _enlist(tried := deepcopy(table), seat, msgspec.json.decode(army))
    return _version(tried, seat) == _version(table, seat)


def _enlist_if_seen(table: Table, seat: Seat, fields: Table, seen: str | None) -> None:
    """The organiser and the player may both be entering it."""
    before = _version(table, seat)
    _enlist(table, seat, fields)
    if seen not in (None, before) and _version(table, seat) != before:
        raise _ChangedElsewhere


def _enlist(table: Table, seat: Seat, fields: Table) -> None:
    """A reserve names lines of the list, so it cannot outlast the list."""
    entry = _entry_of(table, seat)
    if fields.get("army") != entry.get("army"):
        (table.get("under_way") or {}).get("realms", {}).get(seat, {}).pop("reserve", None)
    entry.pop("roster", None)
    entry.update(fields)


def enter_army(
    request: HttpRequest, game: Game, seat: Seat, template: str, then: str, **more: object
) -> HttpResponse:
    seen, theirs = request.POST.get("seen"), None
    if request.method == "GET":
        listing = _saved(game, seat)
    elif "army" not in request.POST:
        listing = _previewed(request, game)
        if listing.unsaved and _is_stored(game.draft.table, seat, listing.unsaved):
            seen = None  # As after going Back: the change since was this window's own.
    elif (fields := _confirmed(game.ruleset, request.POST["army"])) is None:
        listing = Listing("", problems=[say("The preview was damaged. Enter the list again.")])
    else:
        with suppress(_ChangedElsewhere):
            drafts.amend(game, partial(_enlist_if_seen, seat=seat, fields=fields, seen=seen))
            return redirect(then)
        game.refresh_from_db()
        seen, theirs = None, _saved(game, seat)
        listing = _listing_of(game, fields)
        listing.unsaved = request.POST["army"]
    so_far = (game.draft.table.get("under_way") or {}).get("realms", {}).get(seat, {})
    context = {
        "game": game,
        "side": sides_of(game)[seat],
        "listing": listing,
        "theirs": theirs,
        "seen": seen or _version(game.draft.table, seat),
        "example": notation_of(game.ruleset).example,
        "has_reserve": bool(so_far.get("reserve")),
        **more,
    }
    refused = request.method == "POST" and listing.problems
    return render(request, template, context, status=409 if theirs else 422 if refused else 200)


@require_GET
@for_drafts
def overview(request: HttpRequest, game: Game) -> HttpResponse:
    seats = [
        (side, _saved(game, seat), link_to(request, side.role))
        for seat, side in sides_of(game).items()
    ]
    context = {
        "game": game,
        "seats": seats,
        "unreachable": is_unreachable(request),
        "to_mend": review(game).errors_of("armies") if all(s[1].text for s in seats) else (),
    }
    return render(request, "setup/armies.html", context)


@require_http_methods(["GET", "POST"])
@for_drafts
def of_seat(request: HttpRequest, game: Game, seat: Seat) -> HttpResponse:
    _entry_of(game.draft.table, seat)
    return enter_army(request, game, seat, "setup/army.html", url_of(game, "armies"))


@require_POST
@for_drafts
def reissue(request: HttpRequest, game: Game, seat: Seat) -> HttpResponse:
    _entry_of(game.draft.table, seat)
    role = get_object_or_404(Role, game=game, name=seat)
    # The form names the link that it replaces, so a repeat spares the new one.
    if request.POST.get("generation") in (None, str(role.generation)):
        drafts.reissue(role)
    return redirect(url_of(game, "armies"))
