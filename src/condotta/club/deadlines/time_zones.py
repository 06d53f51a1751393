"""Days and hours on a campaign's wall clock. Every moment returned is in UTC."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from babel.dates import format_date
from django.utils import translation

from condotta.club.models import Game
from condotta.kernel.words import Phrase, say


def zone_of(game: Game) -> tzinfo:
    return zone_named(game.time_zone)


def zone_named(name: str) -> tzinfo:
    """A database may have come from a computer that knew more zones than this one."""
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return UTC


def moment_at(day: date, hour: time, zone: tzinfo) -> datetime:
    """An hour that the clocks skip or repeat is ambiguous. The later one costs nobody time."""
    wall = datetime.combine(day, hour, zone)
    return max(wall.replace(fold=fold).astimezone(UTC) for fold in (0, 1))


def days_after(start: datetime, days: int, hour: time, zone: tzinfo) -> datetime:
    return moment_at(start.astimezone(zone).date() + timedelta(days), hour, zone)


def moment_in_words(local: datetime) -> Phrase:
    """In the active language, and with the hour that the moment's own zone shows."""
    day = format_date(local.date(), "EEEE d MMMM", locale=(translation.get_language() or "en")[:2])
    return say("{day} at {hour}", day=day, hour=local.strftime("%H:%M"))
