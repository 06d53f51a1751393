"""As little HTTP as the load needs: it shares its cores with the server, so it must cost little."""

import asyncio
import re
from collections.abc import AsyncIterator
from typing import NamedTuple

from benchmarks.loading.tables import Link, Move

PATIENCE_SECONDS = 30
BROWSER = f"condotta-browser={'0' * 32}"
"""Without it, each request would be logged as a new device."""


class Reply(NamedTuple):
    status: int
    head: bytes
    body: bytes


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def __aenter__(self) -> "Connection":
        return self

    async def __aexit__(self, *error: object) -> None:
        self._writer.close()

    async def ask(self, path: str, link: Link | None = None, body: bytes = b"") -> Reply:
        async with asyncio.timeout(PATIENCE_SECONDS):
            head = await self._begin(path, link, body)
            length = re.search(rb"content-length: (\d+)", head)
            content = await self._reader.readexactly(int(length[1]) if length else 0)
            if b"transfer-encoding: chunked" in head.lower():
                while size := int(await self._reader.readline(), 16):
                    content += (await self._reader.readexactly(size + 2))[:-2]
                await self._reader.readline()
        return Reply(int(head[9:12]), head, content)

    async def answer(self, move: Move) -> Reply:
        return await self.ask(f"/api/v1/games/{move.link.game}/answers", move.link, move.body)

    async def revisions(self, link: Link) -> AsyncIterator[int]:
        await self._begin(f"{link.page}stream", link, b"")
        async for line in self._reader:
            if line.startswith(b"data:"):
                yield int(line[5:])

    async def _begin(self, path: str, link: Link | None, body: bytes) -> bytes:
        lines = [f"{'POST' if body else 'GET'} {path} HTTP/1.1", "Host: localhost"]
        lines += ["Accept-Encoding: gzip", "Accept-Language: en"]
        if body:
            lines += [f"Authorization: Bearer {link.token}", f"Content-Length: {len(body)}"]
        elif link:
            lines += [f"Cookie: condotta.{link.game}.{link.role}={link.token}; {BROWSER}"]
        self._writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        return await self._reader.readuntil(b"\r\n\r\n")
