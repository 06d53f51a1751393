"""Open pages that fetch themselves whenever their stream says so, while answers come steadily."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import cycle, islice
from random import Random
from time import perf_counter

from benchmarks.loading.tables import Link, Move, Table
from benchmarks.loading.wire import Connection, Reply

PAGES_A_GAME = 5


class Crowd:
    def __init__(self, port: int, tables: list[Table]) -> None:
        self._port, self._tables = port, tables
        self._following: list[asyncio.Task[None]] = []
        self._fetching = 0
        self.answers: list[float] = []
        self.pages: list[float] = []
        self.errors = 0

    async def gather(self) -> int:
        """Each page is opened once, and then followed. Returns how many there are."""
        for table in self._tables:
            for link in islice(cycle(table.links), PAGES_A_GAME):
                await self._fetch(link, [])
                listening = asyncio.Event()
                self._following.append(asyncio.create_task(self._follow(link, listening)))
                await asyncio.wait_for(listening.wait(), 30)
        return len(self._following)

    async def play(self, a_second: int, seconds: int) -> None:
        """Answers leave on time, however late the replies are."""
        order, start = Random(1).sample(self._tables, len(self._tables)), perf_counter()
        async with asyncio.TaskGroup() as sending:
            for number, table in zip(range(a_second * seconds), cycle(order), strict=False):
                await asyncio.sleep(start + number / a_second - perf_counter())
                sending.create_task(self._answer(table.moves.popleft()))
        await asyncio.sleep(1 / a_second)
        while self._fetching:
            await asyncio.sleep(0.1)

    async def leave(self) -> None:
        self.errors += sum(task.done() for task in self._following)
        for task in self._following:
            task.cancel()
        await asyncio.gather(*self._following, return_exceptions=True)

    async def _follow(self, link: Link, listening: asyncio.Event) -> None:
        async with await Connection.to(self._port) as stream:
            shown = None
            async for revision in stream.revisions(link):
                listening.set()
                if shown is not None and revision > shown:
                    await self._fetch(link, self.pages)
                shown = revision

    async def _fetch(self, link: Link, times: list[float]) -> None:
        self._fetching += 1
        await self._timed(lambda connection: connection.ask(link.page, link), times)
        self._fetching -= 1

    async def _answer(self, move: Move) -> None:
        await self._timed(lambda connection: connection.answer(move), self.answers)

    async def _timed(
        self, request: Callable[[Connection], Awaitable[Reply]], times: list[float]
    ) -> None:
        start = perf_counter()
        try:
            async with await Connection.to(self._port) as connection:
                self.errors += (await request(connection)).status != 200
        except (OSError, EOFError):
            self.errors += 1
        times.append(perf_counter() - start)
