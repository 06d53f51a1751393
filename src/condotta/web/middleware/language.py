"""The language and the time zone of a request."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypedDict
from zoneinfo import available_timezones

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.translation import trans_real

from condotta.club.deadlines.time_zones import zone_named


class Locale(TypedDict):
    language: str
    time_zone: str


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
        if found := _locale_of_game(game_id):
            language, zone = found
            timezone.activate(zone_named(zone))
            if not _asks_for_ours(request):
                translation.activate(language)


def _locale_of_game(game_id: str) -> tuple[str, str] | None:
    """Every request asks, and the ORM would take ten times as long as the database."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT language, time_zone FROM club_game WHERE id = %s", [game_id])
        found: tuple[str, str] | None = cursor.fetchone()
    return found


def _asks_for_ours(request: HttpRequest) -> bool:
    accepted = trans_real.parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    asked = {code.partition("-")[0] for code, _ in accepted}
    asked.add(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""))
    return any(code in asked for code, _ in settings.LANGUAGES)
