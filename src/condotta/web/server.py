"""One uvicorn process: Django as WSGI on a few threads, and the streams beside it."""

import asyncio
import re
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from condotta.club.bots import BotThread
from condotta.club.clock import Chore
from condotta.club.deadlines import expire_due
from condotta.club.notices import deliver_due
from condotta.web.live import Receive, Scope, Send, Streams

THREADS: Final = 8
STREAM: Final = re.compile(r"/games/([\w-]+)/([\w-]+)/stream", re.ASCII)


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        django: Any = get_wsgi_application()
        self._pages: Any = WSGIMiddleware(django, workers=THREADS)
        self._streams = Streams()
        self._on_ready = on_ready
        config = uvicorn.Config(
            self._route,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_level="warning",
            access_log=False,  # Paths may hold links.
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._watching = asyncio.create_task(self._streams.watch())
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.close()
        await self._watching
        await super().shutdown(sockets)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "GET" and (stream := STREAM.fullmatch(scope["path"])):
            await self._streams.serve(scope, receive, send, *stream.groups())
        elif b"transfer-encoding" in dict(scope["headers"]):
            await self._pages(*await _measured(scope, receive), send)
        else:
            await self._pages(scope, receive, send)


async def _measured(scope: Scope, receive: Receive) -> tuple[Scope, Receive]:
    """Django reads a body sent in chunks as empty, so gather it and state its length."""
    body, more = bytearray(), True
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        if (message := await receive())["type"] == "http.disconnect":
            return scope, receive  # Half a form must not be acted on.
        body += message["body"]
        more = message.get("more_body", False)

    async def whole() -> Scope:
        return {"type": "http.request", "body": bytes(body)}

    headers = [each for each in scope["headers"] if each[0] != b"content-length"]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}, whole


def serve(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # uvicorn raises its signal again once it has stopped, and SIGTERM would skip the tidying up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    clerks: list[BotThread | Chore] = [BotThread(), Chore(expire_due), Chore(deliver_due)]
    for clerk in clerks:
        clerk.start()
    try:
        with suppress(KeyboardInterrupt):
            Server(on_ready).run([listener])
    finally:
        for clerk in clerks:
            clerk.stop()
