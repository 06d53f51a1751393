"""The little of raw ASGI that the gate and the streams share."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar

from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from condotta.web.middleware.headers import with_headers
from condotta.web.server.error_replies import ErrorReply, error_response

Scope: TypeAlias = MutableMapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Scope]]
Send: TypeAlias = Callable[[Scope], Awaitable[None]]
App: TypeAlias = Callable[[Scope, Receive, Send], Awaitable[None]]

T = TypeVar("T")


class RequestRefused(Exception):
    """For the gate to explain. It can be raised only before the reply has begun."""

    def __init__(self, reply: ErrorReply) -> None:
        self.reply = reply


class DatabaseThread:
    """Reads the database on a thread of its own, since the event loop must never wait."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def read(self, query: Callable[..., T], *arguments: Any) -> T:
        def run() -> T:
            close_old_connections()
            return query(*arguments)

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)


def headers_of(request: HttpRequest, response: HttpResponse) -> list[tuple[bytes, bytes]]:
    headers = [*with_headers(request, response).items()]
    headers += [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    return [(name.lower().encode(), value.encode()) for name, value in headers]


async def refuse(request: HttpRequest, reply: ErrorReply, send: Send) -> None:
    with translation.override(translation.get_language_from_request(request)):
        response = error_response(request, reply)
    response["Content-Length"] = len(response.content)
    headers = headers_of(request, response)
    await send({"type": "http.response.start", "status": reply.status, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
