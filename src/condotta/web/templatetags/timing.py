"""Tags that show deadlines and dates."""

from datetime import datetime
from weakref import WeakKeyDictionary

from django import template
from django.utils import timezone

from condotta.club.deadlines.time_zones import moment_in_words
from condotta.club.deadlines.wording import due_in_words
from condotta.club.language import in_words
from condotta.club.models import Game
from condotta.club.models.notices import Channel, MailService
from condotta.web.game.screen import Screen
from condotta.web.timing.summary import Schedule

register = template.Library()

_schedules: WeakKeyDictionary[Screen, Schedule] = WeakKeyDictionary()


@register.filter
def schedule(screen: Screen) -> Schedule:
    """One for all the parts of a page, so that they share their queries."""
    return _schedules.setdefault(screen, Schedule(screen.role, screen._play))


@register.filter
def moment(when: datetime) -> str:
    return in_words(moment_in_words(timezone.localtime(when)))


@register.filter
def due_in(due: datetime, game: Game) -> str:
    return in_words(due_in_words(game, due))


@register.simple_tag
def a_service_is_failing() -> bool:
    return any(kind.objects.exclude(failed=None).exists() for kind in (MailService, Channel))
