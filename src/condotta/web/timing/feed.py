"""A role's deadlines and the agreed battle dates, for a calendar to subscribe to."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from typing import Final, NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.views.decorators.http import require_safe

from condotta.club.language import in_words
from condotta.club.models import Role
from condotta.club.seats import devices, links
from condotta.kernel.words import Words, listed, say
from condotta.web.access.clients import calendar_of
from condotta.web.timing.summary import Schedule

BATTLE_LENGTH: Final = timedelta(hours=3)
REFRESH: Final = timedelta(hours=1)


class Appointment(NamedTuple):
    about: str
    """What stays the same when the date moves."""
    summary: Words
    start: datetime
    length: timedelta = timedelta()


@require_safe
def calendar(request: HttpRequest, language: str, token: str) -> HttpResponse:
    """The language is in the address, since a calendar asks for none."""
    role = links.reader_of_feed(token)
    if role is None or not role.game.started or language not in dict(settings.LANGUAGES):
        raise Http404
    devices.sign_in(role, calendar_of(request))
    with translation.override(language):
        return HttpResponse(_written(role), content_type="text/calendar; charset=utf-8")


def _appointments(role: Role) -> Iterator[Appointment]:
    schedule = Schedule(role, play := role.game.open())
    game, names = role.game.title, play.setup.seat_names
    for battle in schedule.battles:
        sides = listed(names[seat] for seat in battle.sides)
        if battle.date:
            summary = say("{game}: {battle} ({sides})", game=game, battle=battle.title, sides=sides)
            yield Appointment(f"battle/{battle.key}", summary, battle.date, BATTLE_LENGTH)
    for batch, title in () if schedule.timetable.paused else schedule.batches:
        if batch.due is None or (role.seat and role.seat not in batch.seats):
            continue
        seats = [role.seat] if role.seat else batch.seats
        what = title or listed(names[seat] for seat in seats)
        first = next(each for each in batch.members if each.seat in seats)
        about = batch.fixture or f"{first.seat}/{first.since.timestamp()}"
        summary = say("{game}: deadline ({what})", game=game, what=what)
        yield Appointment(f"deadline/{about}", summary, batch.due)


def _written(role: Role) -> bytes:
    from icalendar import Calendar, Event, vDuration

    feed = Calendar()
    feed.add("prodid", "-//Condotta//Condotta//EN")
    feed.add("version", "2.0")
    feed.add("x-wr-calname", " ".join(role.game.title.split()))
    feed.add("refresh-interval", vDuration(REFRESH), {"value": "DURATION"})
    for about, summary, start, length in _appointments(role):
        uid = blake2b(f"{role.game_id}/{role.name}/{about}".encode(), digest_size=16).hexdigest()
        event = Event()
        event.add("uid", f"{uid}@condotta")
        event.add("dtstamp", timezone.now())
        event.add("summary", in_words(summary))
        event.add("dtstart", start.astimezone(UTC))
        if length:
            event.add("dtend", start.astimezone(UTC) + length)
        feed.add_component(event)
    written: bytes = feed.to_ical()
    return written
