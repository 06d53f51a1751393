"""Server-sent events. A raw ASGI route, so that an open page costs no thread and no connection.

A stream says only that something changed, by sending its role's revision.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, Final, NamedTuple

from django.core.handlers.asgi import ASGIRequest
from django.db import Error
from django.http import HttpRequest, HttpResponse

from condotta.club.models import Role
from condotta.club.play.changes import game_changed
from condotta.web.access.cookies import remember_browser
from condotta.web.access.guards import admit
from condotta.web.access.visitors import Visitor
from condotta.web.server.asgi import (
    DatabaseThread,
    Receive,
    RequestRefused,
    Scope,
    Send,
    headers_of,
    refuse,
)
from condotta.web.server.error_replies import NO_LINK, TOO_MANY_PAGES

HEARTBEAT_SECONDS: Final = 20
RETRY_SECONDS: Final = 1
MOST_OF_A_LINK: Final = 200
"""A whole club may follow one spectator's link."""

logger = logging.getLogger(__name__)


class RoleState(NamedTuple):
    revision: int
    private_revision: int
    generation: int
    renewals: int
    opened: bool


@dataclass(eq=False)
class Stream:
    """It keeps numbers, and not the visitor, whose game holds a whole snapshot."""

    role: int
    holder: int
    link: tuple[int, int]
    in_person: bool
    revision: int
    ended: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    @classmethod
    def of(cls, visitor: Visitor) -> "Stream":
        role, holder = visitor
        link = holder.generation, holder.renewals
        return cls(role.id, holder.id, link, visitor.in_person, visitor.revision)

    def end(self) -> None:
        self.ended = True
        self.woken.set()

    def update(self, roles: dict[int, RoleState]) -> None:
        """It ends once its game is gone, its link replaced, or its organiser out of the seat."""
        if (
            self.role not in roles
            or (roles[self.holder].generation, roles[self.holder].renewals) != self.link
            or (self.role != self.holder and not roles[self.role].opened)
        ):
            self.end()
            return
        now = roles[self.role]
        revision = now.revision - (0 if self.in_person else now.private_revision)
        if revision > self.revision:
            self.revision = revision
            self.woken.set()


class Streams:
    def __init__(self) -> None:
        self._open: dict[str, set[Stream]] = {}
        self._changed: set[str] = set()
        self._woken = asyncio.Event()
        self._database = DatabaseThread("streams")
        self._closing = False
        self._watching = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()

        def wake(game_id: str, **signal: Any) -> None:
            loop.call_soon_threadsafe(self._note, game_id)

        game_changed.connect(wake)
        try:
            while not self._closing:
                await _wait(self._woken, RETRY_SECONDS)
                await self._refresh()
        finally:
            game_changed.disconnect(wake)

    def close(self) -> None:
        """Streams never end by themselves, so a shutdown that waited for them would hang."""
        self._closing = True
        self._woken.set()
        for streams in self._open.values():
            for stream in streams:
                stream.end()

    async def serve(self, scope: Scope, receive: Receive, send: Send, game: str, role: str) -> None:
        request = ASGIRequest(scope, BytesIO())
        if (stream := await self._database.read(_stream, request, game, role)) is None:
            return await refuse(request, NO_LINK, send)
        if sum(each.holder == stream.holder for each in self._open.get(game, ())) >= MOST_OF_A_LINK:
            raise RequestRefused(TOO_MANY_PAGES)
        reply = HttpResponse(content_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
        headers = headers_of(request, remember_browser(request, reply))
        self._open.setdefault(game, set()).add(stream)
        self._note(game)  # It may have changed while the link was being checked.
        hang_up = asyncio.create_task(_end_on_disconnect(receive, stream))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            while not (stream.ended or self._closing):
                body = f"retry: 1000\nevent: changed\ndata: {stream.revision}\n\n".encode()
                await send({"type": "http.response.body", "body": body, "more_body": True})
                await _wait(stream.woken, HEARTBEAT_SECONDS)
            await send({"type": "http.response.body"})
        finally:
            hang_up.cancel()
            self._open[game].discard(stream)
            if not self._open[game]:
                del self._open[game]

    def _note(self, game: str) -> None:
        if game in self._open:
            self._changed.add(game)
            self._woken.set()

    async def _refresh(self) -> None:
        games, self._changed = self._changed, set()
        if not (streams := [stream for game in games for stream in self._open.get(game, ())]):
            return
        try:
            roles = await self._database.read(_roles, games)
        except Error:
            logger.exception("Open pages could not be checked for changes.")
            self._changed |= games
            return
        for stream in streams:
            stream.update(roles)


def _stream(request: HttpRequest, game: str, role: str) -> Stream | None:
    visitor = admit(request, game, role)
    return None if visitor is None else Stream.of(visitor)


def _roles(games: set[str]) -> dict[int, RoleState]:
    rows = Role.objects.filter(game_id__in=games).values_list("id", *RoleState._fields)
    return {row[0]: RoleState(*row[1:]) for row in rows}


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    event.clear()


async def _end_on_disconnect(receive: Receive, stream: Stream) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()
