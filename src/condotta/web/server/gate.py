"""What every request must pass before it costs a thread: its host name, its rate and its size.

A club shares one address, so nothing done from an address ever counts against a valid link.
"""

import logging
import re
from collections.abc import Iterator
from io import BytesIO
from typing import Final

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import Error
from django.http import HttpRequest

from condotta.club.seats import links
from condotta.kernel.values import ORGANISER
from condotta.web.access.cookies import cookie_name, is_host
from condotta.web.server import error_replies
from condotta.web.server.asgi import (
    App,
    DatabaseThread,
    Receive,
    RequestRefused,
    Scope,
    Send,
    refuse,
)
from condotta.web.server.rate_limits import RateLimit, network_of
from condotta.web.server.request_bodies import with_whole_body

LARGEST_OF_A_STRANGER: Final = 100_000
LARGEST_ANSWER: Final = 1_000_000
LARGEST_WITH_A_LINK: Final = 50_000_000
"""Well above any file that is accepted, so that a page can say what is wrong with a large one."""
LARGEST_OF_THE_HOST: Final = 1_000_000_000
WRONG_LINKS: Final = 300
MOST_LINKS_TRIED: Final = 3
PAGE: Final = re.compile(r"/games/([^/]+)/([^/]+)/")

logger = logging.getLogger(__name__)


class Gate:
    def __init__(self, app: App) -> None:
        self._app = app
        self._database = DatabaseThread("gate")
        rate = settings.REQUESTS_A_SECOND
        self._by_address = RateLimit(10 * rate, rate)
        self._by_link = RateLimit(10 * rate, rate)
        self._wrong_links = RateLimit(WRONG_LINKS, 1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The proxy has spoken TLS for us, whether or not it says so.
        if dict(scope["headers"]).get(b"host", b"").decode("latin-1") == settings.PUBLIC.netloc:
            scope["scheme"] = settings.PUBLIC.scheme or scope["scheme"]
        try:
            request = ASGIRequest(scope, BytesIO())
        except (ValueError, LookupError):
            bare = ASGIRequest({**scope, "headers": [], "query_string": b""}, BytesIO())
            return await refuse(bare, error_replies.MALFORMED, send)
        try:
            await self._admit(request, scope, receive, send)
        except RequestRefused as refusal:
            await refuse(request, refusal.reply, send)
        except DisallowedHost:
            await refuse(request, error_replies.WRONG_HOST, send)
        except (Error, OSError) as error:
            logger.exception("A request could not be served.")
            await refuse(request, error_replies.reply_for(error), send)

    async def _admit(
        self, request: HttpRequest, scope: Scope, receive: Receive, send: Send
    ) -> None:
        request.get_host()
        address = network_of(request.META.get("REMOTE_ADDR", ""))
        if not self._by_address.allow(address):
            link = await self._link_of(request)
            if not (link and self._by_link.allow(link)):
                raise RequestRefused(error_replies.TOO_FAST)
        replaced = False

        async def send_unless_tried_too_often(message: Scope) -> None:
            nonlocal replaced
            if message.get("status") in (401, 403) and await self._is_guessing(request, address):
                replaced = True
                await refuse(request, error_replies.TOO_MANY_WRONG_LINKS, send)
            elif not replaced:
                await send(message)

        if "Content-Length" in request.headers or "Transfer-Encoding" in request.headers:
            most = await self._largest_body(request)
            await with_whole_body(self._app, most, scope, receive, send_unless_tried_too_often)
        else:
            await self._app(scope, receive, send_unless_tried_too_often)

    async def _is_guessing(self, request: HttpRequest, address: str) -> bool:
        return not (await self._link_of(request) or self._wrong_links.allow(address))

    async def _largest_body(self, request: HttpRequest) -> int:
        if request.path.startswith("/api/"):
            return LARGEST_ANSWER
        if is_host(request):
            return LARGEST_OF_THE_HOST
        stated = request.headers.get("Content-Length")
        small = stated is not None and int(stated) <= LARGEST_OF_A_STRANGER
        if not small and await self._link_of(request):
            return LARGEST_WITH_A_LINK
        return LARGEST_OF_A_STRANGER

    async def _link_of(self, request: HttpRequest) -> str | None:
        """A valid link that the request carries. It is looked up only when a limit turns on it."""
        carried = list(dict.fromkeys(filter(None, _links_in(request))))
        if host := next(filter(links.is_host, carried), None):
            return host
        of_roles = [each for each in carried if each.count(".") == 2][:MOST_LINKS_TRIED]
        for candidate in of_roles:
            if await self._database.read(links.role_for, candidate):
                return candidate
        return None


def _links_in(request: HttpRequest) -> Iterator[str]:
    """The likeliest first."""
    yield request.headers.get("Authorization", "").partition(" ")[2]
    if request.path.startswith(("/join/", "/host/")):
        yield request.path.split("/")[2]
    if page := PAGE.match(request.path):
        for role in (page[2], ORGANISER):
            yield request.COOKIES.get(cookie_name(page[1], role), "")
    yield from (value for name, value in request.COOKIES.items() if name.startswith("condotta."))
