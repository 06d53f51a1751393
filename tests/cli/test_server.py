"""The real server, on loopback."""

import json
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

import httpx
import pytest

from tests.club.table import REALMS
from tests.serving import Server, new_game


class Visitor:
    """One role, by the API and by its pages."""

    def __init__(self, server, token):
        game, name, _ = token.split(".")
        self.api, self.base = f"/api/v1/games/{game}", f"/games/{game}/{name}/"
        self.http = httpx.Client(
            base_url=server.url,
            headers={"Authorization": f"Bearer {token}"},
            cookies={f"condotta.{game}.{name}": token},
            limits=httpx.Limits(max_keepalive_connections=0),
            timeout=30,
            trust_env=False,
            verify=False,  # Plain HTTP, and loading certificates is slow.
        )

    def game(self):
        return self.http.get(self.api).json()

    def events(self):
        return [event["text"] for event in self.http.get(f"{self.api}/events").json()["events"]]

    def answer(self, question=None, key=""):
        question = question or self.game()["questions"][0]
        body = {"question": question["id"], "value": question["default"], "key": key}
        return self.http.post(f"{self.api}/answers", json=body).status_code

    def send(self, path, **values):
        self.http.get(f"{self.base}link")
        token = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        assert self.http.post(self.base + path, data=values, headers=token).status_code == 302

    @contextmanager
    def stream(self):
        """Yields the revision at the start, and the later ones as they come."""
        with self.http.stream("GET", f"{self.base}stream") as reply:
            assert reply.headers["content-type"] == "text/event-stream"
            pings = (int(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))
            yield next(pings), pings


def seated(server, created):
    tokens = {**created["seats"], "organiser": created["organiser"]}
    return {name: Visitor(server, token) for name, token in tokens.items()}


def eventually(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def another_process(data, code):
    opening = "import pathlib, sys; from condotta.web.startup import open_data_folder as o"
    script = f"{opening}; o(pathlib.Path(sys.argv[1])); from condotta.club.models import *; {code}"
    subprocess.run([sys.executable, "-c", script, data], check=True, timeout=60)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def club(server):
    """Made by `condotta new` while the server runs."""
    return seated(server, new_game(server.data, "impetus", "--players", 4))


def test_answers_sent_at_once_act_once_for_each_key_and_never_collide(club):
    questions = {seat: club[seat].game()["questions"][0] for seat in REALMS}
    with ThreadPoolExecutor(16) as pool:
        replies = pool.map(lambda seat: club[seat].answer(questions[seat], "one"), REALMS * 4)
        assert set(replies) == {200}
        slip = club["aldmark"].game()["questions"][0]
        replies = pool.map(lambda key: club["aldmark"].answer(slip, key), "abcdefgh")
        assert sorted(replies) == [200, *[409] * 7]
    assert club["organiser"].game()["waiting_for"] == list(REALMS[1:])


def test_a_body_sent_in_chunks_is_read_like_any_other(club):
    aldmark = club["aldmark"]
    question = aldmark.game()["questions"][0]
    body = json.dumps({"question": question["id"], "value": question["default"]}).encode()
    for chunks, status in (([b" " * 3_000_000, body], 400), ([body[:9], body[9:]], 200)):
        reply = aldmark.http.post(f"{aldmark.api}/answers", content=iter(chunks))
        assert reply.status_code == status


def test_a_stream_pings_only_for_what_its_page_can_see_whichever_process_did_it(server, club):
    aldmark, corvenne, dravia = club["aldmark"], club["corvenne"], club["dravia"]
    with corvenne.stream() as (heard, hearing), dravia.stream() as (outside, outsider):
        aldmark.send("message", to="corvenne", text="At dawn.")
        assert next(hearing) == heard + 1
        role = f"Role.objects.get(game_id={aldmark.base.split('/')[2]!r}, name='aldmark')"
        another_process(server.data, f"from condotta.club.seats import reissue; reissue({role})")
        assert (next(hearing), next(outsider)) == (heard + 2, outside + 1)


def test_a_stream_is_refused_to_strangers_and_ends_when_its_holder_loses_the_seat(club):
    organiser, aldmark = club["organiser"], club["aldmark"]
    for stranger in (organiser, club["dravia"]):
        assert stranger.http.get(f"{aldmark.base}stream").status_code == 403
    with aldmark.stream() as (_, pings):
        organiser.send("seats/aldmark/reissue")
        assert list(pings) == []
    assert aldmark.http.get(f"{aldmark.base}stream").status_code == 403
    organiser.send("seats/aldmark/sit-in")
    organiser.base = aldmark.base
    with organiser.stream() as (_, pings):
        organiser.send("seats/aldmark/leave")
        assert list(pings) == []


def test_a_kill_in_mid_turn_loses_nothing_and_the_bots_carry_on(tmp_path):
    created = new_game(tmp_path, "impetus", "--players", 4)
    accepted, under_way = [], Event()

    def play(club):
        while True:
            seat = club["organiser"].game()["waiting_for"][0]
            question = club[seat].game()["questions"][0]
            assert club[seat].answer(question, question["id"]) == 200
            accepted.append((seat, question, club[seat].events()))
            if len(accepted) == 10:
                under_way.set()

    with ThreadPoolExecutor(1) as pool, Server(tmp_path) as server:
        club = seated(server, created)
        playing = pool.submit(play, club)
        assert under_way.wait(60)
    assert isinstance(playing.exception(), httpx.TransportError)
    with closing(sqlite3.connect(tmp_path / "condotta.sqlite3")) as database, database:
        database.execute("UPDATE club_role SET bot = 'passive' WHERE name IN (?, ?, ?, ?)", REALMS)
    host_link = server.host_link
    with server:
        assert server.host_link == host_link
        for seat, question, events in accepted:
            assert club[seat].answer(question, question["id"]) == 200
            assert club[seat].events()[: len(events)] == events
        assert eventually(lambda: club["organiser"].game()["over"])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
def test_the_demo_survives_ctrl_c_and_sigterm_which_end_its_streams(tmp_path, capfd):
    folder, seen = tmp_path / "first", []
    for stop in (signal.SIGINT, signal.SIGTERM):
        with Server(folder, "--demo") as server:
            player = Visitor(server, re.search(r"/join/(\S+)", server.banner)[1])
            seen.append(player.game())
            with player.stream() as (_, pings):
                server.process.send_signal(stop)
                assert list(pings) == []
            assert server.process.wait(30) == 0
        # After a clean stop, these two files are the whole club.
        (copy := tmp_path / stop.name).mkdir()
        for name in ("condotta.sqlite3", "links.key"):
            shutil.copy(folder / name, copy)
        folder = copy
    assert seen[0] == seen[1]
    assert capfd.readouterr().err == ""
