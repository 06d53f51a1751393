"""One uvicorn process: the gate, and behind it Django as WSGI on a few threads, and the streams."""

import asyncio
import gc
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Final

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from condotta.web.asgi import Receive, Scope, Send
from condotta.web.gate import Gate
from condotta.web.live import Streams

THREADS: Final = 8
GRACE_SECONDS: Final = 5
OPEN_FILES: Final = 10_000
STREAM: Final = re.compile(r"/games/([\w-]+)/([\w-]+)/stream", re.ASCII)


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        django: Any = get_wsgi_application()
        self._pages: Any = WSGIMiddleware(django, workers=THREADS)
        self._streams = Streams()
        self._on_ready = on_ready
        config = uvicorn.Config(
            Gate(self._route),
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,  # Django's, which hides links.
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.PROXIES),
            forwarded_allow_ips=settings.PROXIES,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        _make_room_for_streams()
        import_module(settings.ROOT_URLCONF)
        gc.freeze()  # What has been imported lives for ever, and walking it would stall replies.
        self._watching = asyncio.create_task(self._streams.watch())
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.close()
        await self._watching
        await super().shutdown(sockets)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "GET" and (stream := STREAM.fullmatch(scope["path"])):
            await self._streams.serve(scope, receive, send, *stream.groups())
        else:
            await self._pages(scope, receive, send)


def _make_room_for_streams() -> None:
    """Each is an open file, and macOS allows a process 256 until it asks for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
