"""Full disks, locks, lost connections and kills, all for real."""

import os
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from random import Random
from threading import Semaphore

import httpx
import psutil
import psycopg
import pytest

from tests.cli.visitors import Visitor, eventually, seated
from tests.club.table import REALMS
from tests.support.serving import (
    POSTGRESQL,
    VARIABLE,
    Server,
    another_process,
    environment,
    new_game,
)

KILLS = int(os.environ.get("CONDOTTA_KILLS", 3))
TABLES = ("club_entry", "club_line", "club_message", "club_game")


@contextmanager
def database(folder):
    if POSTGRESQL:
        connection = psycopg.connect(environment(folder)[VARIABLE], autocommit=True)
    else:
        connection = sqlite3.connect(folder / "condotta.sqlite3", isolation_level=None)
    with closing(connection):
        yield connection


def stored(folder):
    with database(folder) as connection:
        return [connection.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES]


@pytest.fixture
def server(tmp_path):
    """It is started in the test, so that `capfd` hears its log."""
    return Server(tmp_path)


@pytest.fixture
def created(tmp_path):
    return new_game(tmp_path, "impetus", "--players", 4)


def refused_for_now(server, aldmark, trouble, cause):
    """By API, by a page and by a page's script; and afterwards the same answer is taken."""
    aldmark.http.get(aldmark.base)
    question, before = aldmark.game()["questions"][0], stored(server.data)
    form = {"to": "dravia", "text": "At dawn."}
    with trouble, ThreadPoolExecutor() as pool:
        sent = (
            pool.submit(aldmark.reply_to, question, "once"),
            pool.submit(aldmark.post, "message", data=form),
            pool.submit(aldmark.post, "message", {"Condotta-Script": "1"}, data=form),
        )
        api, page, script = (each.result() for each in sent)
        assert aldmark.http.get(aldmark.base).status_code == 200
    assert {reply.status_code for reply in (api, page, script)} == {503}
    assert cause in script.text
    assert api.json() == {"detail": script.text}
    assert (cause in page.text, "<h1>" in page.text) == (True, True)
    assert int(api.headers["Retry-After"]) > 0
    assert stored(server.data) == before
    assert aldmark.answer(question, "once") == 200
    assert aldmark.game()["waiting_for"] == list(REALMS[1:])


def test_a_locked_database_is_named_and_nothing_is_half_written(server, created, capfd):
    @contextmanager
    def locked():
        with database(server.data) as other:
            other.execute(
                "BEGIN; LOCK club_entry, club_message IN SHARE MODE"
                if POSTGRESQL
                else "BEGIN IMMEDIATE"
            )
            yield

    with server:
        refused_for_now(server, seated(server, created)["aldmark"], locked(), "busy or locked")
    assert "Traceback" not in capfd.readouterr().err


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="It limits the files of another process.")
def test_a_full_disk_is_named_and_nothing_is_half_written(server, created):
    @contextmanager
    def full():
        process, journal = psutil.Process(server.process.pid), server.data / "condotta.sqlite3-wal"
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        # There is room for the start of a transaction, but not for its end.
        process.rlimit(psutil.RLIMIT_FSIZE, (journal.stat().st_size + 5000, before[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, before)

    with server:
        refused_for_now(server, seated(server, created)["aldmark"], full(), "disk is full")


@pytest.mark.postgresql
def test_pages_streams_and_bots_carry_on_once_every_connection_has_been_cut(server, created):
    with server, database(server.data) as connection:
        club = seated(server, created)
        club["organiser"].send("seats/dravia/bot", bot="passive")
        assert eventually(lambda: "dravia" not in club["organiser"].game()["waiting_for"])
        with club["organiser"].stream() as (before, pings):
            connection.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
            assert [club[seat].answer() for seat in REALMS[:3]] == [200] * 3
            assert next(pings) > before
        assert eventually(lambda: club["organiser"].game()["waiting_for"] == list(REALMS[:3]))


MAKE_GAMES = """
from condotta.club.play import games
from condotta.club.seats import links
from condotta.formats.setups import find_setup
ruleset, setup = chosen = find_setup("impetus", 4)
for seed in range(4):
    long = type(chosen)(ruleset, setup.customised({}, {"years": 20}))
    print(links.token(games.create_game(long, "Long", seed=seed).roles.get(name="organiser")))
    print(*map(links.token, Game.objects.latest("created").roles.filter(name__in=setup.seat_names)))
"""


class Table:
    """Plays on until the server dies, and then first sends again what had no reply."""

    def __init__(self, server, tokens):
        self.seats = {token.split(".")[1]: Visitor(server, token) for token in tokens}
        self.acknowledged, self.unanswered = [], None

    def play(self, answered):
        with suppress(httpx.TransportError):
            while True:
                self.send()
                answered.release()

    def send(self):
        if self.unanswered is None:
            seat = self.seats[self.seats["organiser"].game()["waiting_for"][0]]
            self.unanswered = seat, seat.game()["questions"][0], str(len(self.acknowledged))
        seat, question, key = self.unanswered
        assert seat.answer(question, key) == 200
        self.acknowledged.append((question["id"], key))
        self.unanswered = None


def answers_in(folder, table):
    game = table.seats["organiser"].game_id
    with database(folder) as connection:
        keyed = f"SELECT question, key FROM club_entry WHERE game_id = '{game}' AND key <> ''"
        return connection.execute(f"{keyed} ORDER BY id").fetchall()


def test_every_acknowledged_answer_is_there_once_however_often_the_server_is_killed(server):
    tokens, rng, tables = another_process(server.data, MAKE_GAMES).split(), Random(1), []
    for _ in range(KILLS):
        answered = Semaphore(0)
        with ThreadPoolExecutor(4) as pool, server:
            tables = tables or [Table(server, tokens[n : n + 5]) for n in range(0, 20, 5)]
            playing = [pool.submit(table.play, answered) for table in tables]
            assert all(answered.acquire(timeout=60) for _ in range(rng.randint(4, 16)))
        for table, played in zip(tables, playing, strict=True):
            played.result()
            kept = answers_in(server.data, table)
            assert kept[: len(table.acknowledged)] == table.acknowledged
            assert len(kept) <= len(table.acknowledged) + (table.unanswered is not None)
    with server:
        for table in tables:
            table.send()
            assert answers_in(server.data, table) == table.acknowledged
