"""Every route that Django serves, found by walking its resolver, so that none is forgotten."""

import re
from functools import cache
from urllib.parse import quote

from django.test import Client
from django.urls import get_resolver

GAME = "/games/<game_id>/<role>/"
SETUP = "/games/<game_id>/organiser/setup/"
API = "/api/v1/games/<game>"
BLANK = re.compile(r"<(?:\w+:)?(\w+)>")


def named(pattern):
    return BLANK.sub(r"<\1>", pattern)


def _walk(patterns, above):
    for each in patterns:
        route = above + named(str(each.pattern))
        yield from _walk(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


ROUTES = tuple(dict.fromkeys(_walk(get_resolver().url_patterns, "/")))


def blanks_of(route):
    return BLANK.findall(route)


def address(route, **blanks):
    return BLANK.sub(lambda blank: quote(str(blanks[blank[1]]), errors="surrogatepass"), route)


@cache
def methods_of(route):
    """As the route itself says when it refuses one. One that refuses none is only read."""
    if route == "/language":
        return "GET", "POST"
    reply = Client().trace(address(route, **dict.fromkeys(blanks_of(route), 1)))
    return tuple(each for each in reply.get("Allow", "GET").split(", ") if each != "HEAD")


def requests():
    return [(method, route) for route in ROUTES for method in methods_of(route)]
