"""The real server, on loopback."""

import json
import re
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.cli.visitors import Visitor, eventually, seated
from tests.club.table import REALMS
from tests.support.serving import Server, another_process, new_game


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
    for chunks, status in (([b" " * 3_000_000, body], 413), ([body[:9], body[9:]], 200)):
        reply = aldmark.http.post(f"{aldmark.api}/answers", content=iter(chunks))
        assert reply.status_code == status


def test_a_stream_pings_only_for_what_its_page_can_see_whichever_process_did_it(server, club):
    aldmark, corvenne, dravia = club["aldmark"], club["corvenne"], club["dravia"]
    with corvenne.stream() as (heard, hearing), dravia.stream() as (outside, outsider):
        aldmark.send("message", to="corvenne", text="At dawn.")
        assert next(hearing) == heard + 1
        role = f"Role.objects.get(game_id={aldmark.game_id!r}, name='aldmark')"
        another_process(
            server.data, f"from condotta.club.seats.assignments import reissue; reissue({role})"
        )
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


def test_a_stream_is_a_device_like_any_other_and_ends_when_it_is_signed_out(server, club):
    player = club["aldmark"]
    intruder = Visitor(server, player.token)
    intruder.http.cookies.delete("condotta-browser")
    with player.stream() as (before, heard), intruder.stream() as (_, pings):
        assert (arrived := next(heard)) > before
        assert "condotta-browser" in intruder.http.cookies
        player.send("devices", link=1)
        assert max(pings, default=arrived) == arrived
    assert intruder.http.get(f"{player.base}stream").status_code == 403
    with player.stream() as (after, _):
        assert after > before


def test_bots_move_in_a_game_that_another_process_gave_them(server, club):
    another_process(
        server.data,
        "from condotta.club.seats.assignments import seat_bot\n"
        f"for role in Role.objects.filter(game_id={club['aldmark'].game_id!r}, name__in={REALMS}):"
        " seat_bot(role, 'passive')",
    )
    assert eventually(lambda: club["organiser"].game()["over"])


def demo_token(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        forgery = re.search(r'csrfmiddlewaretoken" value="(\w+)', browser.get("/").text)[1]
        cookies = browser.post("/demo/impetus", data={"csrfmiddlewaretoken": forgery}).cookies
    return next(token for name, token in cookies.items() if name.startswith("condotta."))


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
def test_the_demo_survives_ctrl_c_and_sigterm_which_end_its_streams(tmp_path, capfd):
    folder, seen, token = tmp_path / "first", [], None
    for stop in (signal.SIGINT, signal.SIGTERM):
        with Server(folder, "--demo", cold=True) as server:
            token = token or demo_token(server)
            player = Visitor(server, token)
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
