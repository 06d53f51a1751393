"""Server-sent events. A raw ASGI route, so that an open page costs no thread and no connection.

A stream says only that something changed, by sending its role's revision.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, TypeAlias

from django.db import DatabaseError
from django.http import parse_cookie

from condotta.club.ledger import game_changed
from condotta.club.models import Role
from condotta.web.access import Visitor, identify

Scope: TypeAlias = MutableMapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Scope]]
Send: TypeAlias = Callable[[Scope], Awaitable[None]]

POLL_SECONDS: Final = 0.5
"""Changes made by this process are sent at once. Those of others are found by polling."""
HEARTBEAT_SECONDS: Final = 20
HEADERS: Final = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]

logger = logging.getLogger(__name__)


class RoleNow(NamedTuple):
    revision: int
    generation: int
    opened: bool


@dataclass(eq=False)
class Stream:
    visitor: Visitor
    revision: int
    ended: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self) -> None:
        self.ended = True
        self.woken.set()

    def update(self, roles: dict[int, RoleNow]) -> None:
        """It ends once its game is gone, its link reissued, or its organiser out of the seat."""
        role, holder = self.visitor
        if (
            role.id not in roles
            or roles[holder.id].generation != holder.generation
            or (self.visitor.sitting_in and not roles[role.id].opened)
        ):
            self.end()
        elif roles[role.id].revision > self.revision:
            self.revision = roles[role.id].revision
            self.woken.set()


class Streams:
    def __init__(self) -> None:
        self._open: set[Stream] = set()
        self._changed = asyncio.Event()
        self._database = ThreadPoolExecutor(1, "streams")
        self._closing = False

    async def watch(self) -> None:
        loop = asyncio.get_running_loop()

        def wake(**signal: Any) -> None:
            loop.call_soon_threadsafe(self._changed.set)

        game_changed.connect(wake)
        try:
            while not self._closing:
                await _wait(self._changed, POLL_SECONDS)
                await self._refresh(list(self._open))
        finally:
            game_changed.disconnect(wake)

    def close(self) -> None:
        """Streams never end by themselves, so a shutdown that waited for them would hang."""
        self._closing = True
        self._changed.set()
        for stream in self._open:
            stream.end()

    async def serve(self, scope: Scope, receive: Receive, send: Send, game: str, role: str) -> None:
        cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        loop = asyncio.get_running_loop()
        visitor = await loop.run_in_executor(self._database, identify, cookies, game, role)
        if visitor is None:
            await send({"type": "http.response.start", "status": 403, "headers": []})
            await send({"type": "http.response.body"})
            return
        stream = Stream(visitor, visitor.role.revision, ended=self._closing)
        self._open.add(stream)
        hang_up = asyncio.create_task(_end_on_disconnect(receive, stream))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            while not stream.ended:
                body = f"retry: 1000\nevent: changed\ndata: {stream.revision}\n\n".encode()
                await send({"type": "http.response.body", "body": body, "more_body": True})
                await _wait(stream.woken, HEARTBEAT_SECONDS)
            await send({"type": "http.response.body"})
        finally:
            self._open.discard(stream)
            hang_up.cancel()

    async def _refresh(self, streams: list[Stream]) -> None:
        if not streams:
            return
        games = {stream.visitor.role.game_id for stream in streams}
        try:
            roles = await asyncio.get_running_loop().run_in_executor(self._database, _roles, games)
        except DatabaseError:
            logger.exception("Open pages could not be checked for changes.")
            return
        for stream in streams:
            stream.update(roles)


def _roles(games: set[str]) -> dict[int, RoleNow]:
    rows = Role.objects.filter(game_id__in=games).values_list("id", *RoleNow._fields)
    return {row[0]: RoleNow(*row[1:]) for row in rows}


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    event.clear()


async def _end_on_disconnect(receive: Receive, stream: Stream) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()
