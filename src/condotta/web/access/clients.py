"""Telling apart the browsers, programs and calendars that bring the same link."""

import re
import secrets
from hashlib import sha256
from typing import Final

from django.conf import settings
from django.http import HttpRequest

from condotta.club.models.devices import Device
from condotta.club.seats.devices import Client
from condotta.web.server.rate_limits import network_of

BROWSER_COOKIE: Final = "condotta-browser"
"""A random id, which no link gives away. A browser that brings none is a new one."""
BROWSER_ID: Final = re.compile(r"[0-9a-f]{32}")


def browser_of(request: HttpRequest) -> Client:
    """A new id is put among the request's cookies, from where it is sent with the reply."""
    if not BROWSER_ID.fullmatch(request.COOKIES.get(BROWSER_COOKIE, "")):
        # Tabs that come back together with no id share the forgery cookie, and so get the same.
        seed = request.COOKIES.get(settings.CSRF_COOKIE_NAME) or secrets.token_hex()
        request.COOKIES[BROWSER_COOKIE] = sha256(ascii(seed).encode()).hexdigest()[:32]
    return Client(Device.Kind.BROWSER, request.COOKIES[BROWSER_COOKIE], _agent(request))


def program_of(request: HttpRequest) -> Client:
    """Programs keep no cookies."""
    address = network_of(request.META.get("REMOTE_ADDR", ""))
    return Client(Device.Kind.PROGRAM, f"{address} {_agent(request)}", _agent(request))


def calendar_of(request: HttpRequest) -> Client:
    """A calendar service fetches from another address each time, and its version changes."""
    names = (word for word in re.findall(r"\w+", _agent(request)) if word.isalpha())
    return Client(Device.Kind.CALENDAR, " ".join(names), _agent(request))


def _agent(request: HttpRequest) -> str:
    return request.headers.get("User-Agent", "")
