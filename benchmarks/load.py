"""The four targets for load, against the real server on loopback, each printed as met or missed.

Run it from the project's root: `python -m benchmarks.load`. The games are the three rule sets'
examples in turn. The server's process time is given too, since other work disturbs it less.
"""

import argparse
import asyncio
import gzip
import os
import re
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from urllib.parse import urljoin

import psutil

from benchmarks.loading.crowd import Crowd
from benchmarks.loading.tables import PLAYERS, Table, lay
from benchmarks.loading.wire import Connection, Reply
from condotta.web.server.startup import open_data_folder
from tests.support.serving import Server, environment

PLAYED, AHEAD = 40, 60
CLIENTS, ROUNDS, ROUND_SECONDS = 16, 5, 2
REFERENCE = re.compile(
    rb'(?:<link[^>]*href="|<script[^>]*src="|import "|from "|url\("?)([\w./-]+\.\w+)'
)


def verdict(met: bool, target: str, *details: str) -> None:
    print(f"{'met   ' if met else 'MISSED'}  {target}", *details, sep="\n          ", flush=True)


def family(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children()]


def busy(pid: int) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in family(pid))


def served(reply: Reply) -> Reply:
    if reply.status != 200:
        sys.exit(f"The server replied {reply.status}: {reply.body[:200]!r}")
    return reply


def p95(times: list[float]) -> float:
    return 1000 * quantiles(times, n=20)[-1]


async def under_load(server: Server, tables: list[Table], seconds: int) -> None:
    crowd, pid = Crowd(server.port, tables), server.process.pid
    pages = await crowd.gather()
    before = busy(pid)
    await crowd.play(5, seconds)
    share = (busy(pid) - before) / seconds
    megabytes = sum(each.memory_info().rss for each in family(pid)) / 1e6
    await crowd.leave()
    slow = p95(crowd.answers + crowd.pages)
    verdict(
        slow < 150 and not crowd.errors and megabytes < 250,
        f"{len(tables)} games, {pages} pages, 5 answers a second: 150 ms, no errors, 250 MB",
        f"p95 {slow:.0f} ms, {crowd.errors} errors, {megabytes:.0f} MB, {share:.0%} of a core",
        *(
            f"{len(times)} {name}: median {1000 * median(times):.0f} ms, p95 {p95(times):.0f} ms"
            for name, times in (("answers", crowd.answers), ("refreshes", crowd.pages))
        ),
    )


async def flood(port: int, pid: int, tables: list[Table] | None) -> tuple[float, float]:
    """Replies a second, and ms of process time for each. With no tables, of the bare view."""

    async def client(number: int) -> int:
        count = 0
        async with await Connection.to(port) as line:
            while perf_counter() < start + ROUND_SECONDS:
                if tables is None:
                    served(await line.ask("/"))
                elif moves := max((table.moves for table in tables[number::CLIENTS]), key=len):
                    served(await line.answer(moves.popleft()))
                else:
                    break
                count += 1
        return count

    start, before = perf_counter(), busy(pid)
    total = sum(await asyncio.gather(*map(client, range(CLIENTS))))
    return total / (perf_counter() - start), 1000 * (busy(pid) - before) / total


async def at_saturation(server: Server, tables: list[Table]) -> None:
    command = [sys.executable, "-m", "benchmarks.loading.bare"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
        try:
            port, rounds = int(bare.stdout.readline()), []
            async with await Connection.to(port) as line:
                await line.ask("/")
            for _ in range(ROUNDS):
                ours = await flood(server.port, server.process.pid, tables)
                rounds.append((*ours, *await flood(port, bare.pid, None)))
        finally:
            bare.kill()
    rate, cost, bare_rate, bare_cost = map(median, zip(*rounds, strict=True))
    verdict(
        15 * rate >= bare_rate,
        "Answers at saturation: at least 1/15 of a bare Django view's rate",
        f"{rate:.0f} a second against {bare_rate:.0f}: 1/{bare_rate / rate:.1f}",
        f"{cost:.1f} ms of process time each against {bare_cost:.2f}",
    )


async def with_history(server: Server, twins: dict[str, list[Table]]) -> None:
    ratios = {}
    async with await Connection.to(server.port) as line:

        async def timed(table: Table, reader: int | None) -> float:
            start, link = perf_counter(), table.links[reader or 0]
            asking = (
                line.answer(table.moves.popleft()) if reader is None else line.ask(link.page, link)
            )
            served(await asking)
            return perf_counter() - start

        for example, pair in twins.items():
            taken: dict[str, list[float]] = {"answer": [], "page": []}
            for number, reader in zip(range(40), cycle(range(len(pair[0].links))), strict=False):
                # Whichever goes second finds the caches warm, so they take it in turns.
                turn = -1 if number % 2 else 1
                for kind, who in (("answer", None), ("page", reader)):
                    short, long = [await timed(table, who) for table in pair[::turn]][::turn]
                    taken[kind].append(long / short)
            ratios[example] = [median(each) for each in taken.values()]
    verdict(
        max(map(max, ratios.values())) <= 1.2,
        "Ten times the history: at most 1.2 times as long",
        *(f"{name}: answer {one:.2f}, page {other:.2f}" for name, (one, other) in ratios.items()),
    )


async def first_load(server: Server, tables: dict[str, Table]) -> None:
    """With every font that the styles name, though a browser fetches only those that it needs."""
    sizes = dict.fromkeys(tables, 0)
    async with await Connection.to(server.port) as line:
        for example, table in tables.items():
            paths = [table.links[0].page]
            for path in paths:
                _, head, body = served(await line.ask(path, table.links[0]))
                sizes[example] += len(head) + len(body)
                text = gzip.decompress(body) if b"content-encoding: gzip" in head else body
                named = {urljoin(path, each.decode()) for each in REFERENCE.findall(text)}
                paths += [each for each in named - {*paths} if each.startswith("/static/")]
    verdict(
        max(sizes.values()) < 250_000,
        "A game page's first load: under 250 kB",
        ", ".join(f"{name} {size / 1000:.0f} kB" for name, size in sizes.items()),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help=f"at least {CLIENTS}")
    parser.add_argument("--seconds", type=int, default=40, help="of steady load")
    parser.add_argument("--rules", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--workers", default="1", help="needs CONDOTTA_DATABASE_URL")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(environment(data))
        open_data_folder(Path(data))
        seeds = zip(range(given.games), cycle(given.rules), strict=False)
        tables = [lay(example, seed, PLAYED, AHEAD) for seed, example in seeds]
        twins = {each: [lay(each, 1, 60, AHEAD, past) for past in (0, 9)] for each in given.rules}
        # All the crowd has one address, and opens its pages faster than people can.
        with Server(
            data, "--workers", given.workers, cold=True, CONDOTTA_REQUESTS_A_SECOND="5000"
        ) as server:
            asyncio.run(under_load(server, tables, given.seconds))
            asyncio.run(at_saturation(server, tables))
            asyncio.run(with_history(server, twins))
            asyncio.run(first_load(server, {name: pair[0] for name, pair in twins.items()}))


if __name__ == "__main__":
    main()
