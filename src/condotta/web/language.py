"""The language and the time zone of a request."""

from collections.abc import Callable, Mapping
from datetime import UTC, tzinfo
from functools import cache
from typing import Any, TypedDict
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.translation.trans_real import parse_accept_lang_header

from condotta.club.models import Game
from condotta.kernel.words import ENGLISH, Language, Words


class Locale(TypedDict):
    language: str
    time_zone: str


def spoken() -> Language:
    code = translation.get_language() or "en"
    lists_as = ENGLISH.code if code == "en" else code
    return Language(lists_as, translation.gettext, translation.ngettext)


def in_words(words: Words) -> str:
    return spoken().render(words)


def locale_of(request: HttpRequest) -> Locale:
    """What a game starts with: the language and the zone of the browser that creates it."""
    zone = request.POST.get("time_zone", "")
    return {
        "language": translation.get_language() or "en",
        "time_zone": zone if zone in time_zones() else "UTC",
    }


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def zone_named(name: str) -> tzinfo:
    """A database may have come from a computer that knew more zones than this one."""
    return ZoneInfo(name) if name in time_zones() else UTC


class GameLocale:
    """A game's pages keep its time, and speak its language to whoever asks for none of ours."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with timezone.override(None):
            return self._get_response(request)

    def process_view(
        self, request: HttpRequest, view: object, args: object, route: Mapping[str, Any]
    ) -> None:
        game_id = route.get("game_id") or route.get("game") or route.get("token", "").split(".")[0]
        if not (game_id.isascii() and game_id.isalnum()):
            return
        if found := Game.objects.filter(id=game_id).values_list("language", "time_zone").first():
            language, zone = found
            timezone.activate(zone_named(zone))
            if not _asks_for_ours(request):
                translation.activate(language)


def _asks_for_ours(request: HttpRequest) -> bool:
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    asked = {code.partition("-")[0] for code, _ in accepted}
    asked.add(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""))
    return any(code in asked for code, _ in settings.LANGUAGES)
