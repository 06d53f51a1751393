"""A request's body is gathered whole before any page sees it.

So a slow upload holds no thread, half a form is never acted on, and a body sent in chunks, which
Django would read as empty, has a length.
"""

import asyncio
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Final

from condotta.web.server.asgi import App, Receive, RequestRefused, Scope, Send
from condotta.web.server.error_replies import TOO_LARGE, TOO_SLOW

IN_MEMORY: Final = 128 * 1024
SILENCE_SECONDS: Final = 60


async def with_whole_body(app: App, most: int, scope: Scope, receive: Receive, send: Send) -> None:
    if int(dict(scope["headers"]).get(b"content-length", 0)) > most:
        raise RequestRefused(TOO_LARGE)
    with SpooledTemporaryFile(IN_MEMORY) as body:
        if not await _gather(receive, body, most):
            return
        size = body.tell()
        body.seek(0)
        others = [each for each in scope["headers"] if each[0] != b"content-length"]
        measured = {**scope, "headers": [*others, (b"content-length", b"%d" % size)]}
        await app(measured, partial(_replay, body, size), send)


async def _gather(receive: Receive, body: IO[bytes], most: int) -> bool:
    """Whether the sender stayed to the end."""
    while True:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            raise RequestRefused(TOO_SLOW) from None
        if message["type"] == "http.disconnect":
            return False
        if body.tell() + len(message["body"]) > most:
            raise RequestRefused(TOO_LARGE)
        body.write(message["body"])
        if not message.get("more_body"):
            return True


async def _replay(body: IO[bytes], size: int) -> Scope:
    return {"type": "http.request", "body": body.read(IN_MEMORY), "more_body": body.tell() < size}
