"""One uvicorn process: the gate, and behind it Django as WSGI on a few threads, and the streams."""

import asyncio
import gc
import re
import signal
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Final

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from uvicorn.server import HANDLED_SIGNALS

from condotta.web.server.asgi import App, Receive, Scope, Send
from condotta.web.server.event_streams import Streams
from condotta.web.server.gate import Gate

THREADS: Final = 8
GRACE_SECONDS: Final = 5
HUNG_SECONDS: Final = 30
OPEN_FILES: Final = 10_000
STREAM: Final = re.compile(r"/games/([\w-]+)/([\w-]+)/stream", re.ASCII)


def configure(factory: Callable[[], App], workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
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
        timeout_worker_healthcheck=HUNG_SECONDS,
    )


def application() -> App:
    """uvicorn calls this in its event loop, with its signal handlers in place."""
    django: Any = get_wsgi_application()
    pages: Any = WSGIMiddleware(django, workers=THREADS)
    streams = Streams()

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "GET" and (stream := STREAM.fullmatch(scope["path"])):
            await streams.serve(scope, receive, send, *stream.groups())
        else:
            await pages(scope, receive, send)

    for number in HANDLED_SIGNALS:
        _also_on_signal(number, streams.close)
    _make_room_for_streams()
    import_module(settings.ROOT_URLCONF)
    gc.freeze()  # What has been imported lives for ever, and walking it would stall replies.
    return Gate(route)


def _also_on_signal(number: int, action: Callable[[], None]) -> None:
    """uvicorn tells an application to shut down only after it has waited for every reply."""
    loop = asyncio.get_running_loop()
    stop: Any = signal.getsignal(number)

    def handle(*caught: object) -> None:
        stop(*caught)
        loop.call_soon_threadsafe(action)

    signal.signal(number, handle)


def _make_room_for_streams() -> None:
    """Each is an open file, and macOS allows a process 256 until it asks for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
