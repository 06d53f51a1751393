"""The real server's limits, host checks and headers, alone and behind a proxy."""

import socket
from contextlib import ExitStack

import pytest
from django.templatetags.static import static

from condotta.web.server.event_streams import MOST_OF_A_LINK
from condotta.web.server.gate import LARGEST_OF_A_STRANGER, LARGEST_WITH_A_LINK, WRONG_LINKS
from tests.cli.visitors import Visitor, client, seated
from tests.support.serving import Server, new_game

PUBLIC = {"Host": "club.example"}


@pytest.fixture(scope="module")
def created(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    return folder, new_game(folder, "impetus", "--players", 4)


@pytest.fixture(scope="module")
def server(created):
    with Server(created[0], CONDOTTA_PUBLIC_URL="https://Club.example:443/") as running:
        yield running


@pytest.fixture
def club(server, created):
    return seated(server, created[1])


def by_proxy(address):
    return {"X-Forwarded-For": address}


def opened(server, visitor, path, *headers, method="POST"):
    """A connection on which a request has begun."""
    name = visitor.base.split("/")[3]
    cookie = f"Cookie: condotta.{visitor.game_id}.{name}={visitor.token}; csrftoken={'a' * 32}"
    lines = (f"{method} {path} HTTP/1.1", "Host: localhost", cookie, f"X-CSRFToken: {'a' * 32}")
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall("\r\n".join((*lines, *headers, "", "")).encode())
    return connection


def test_every_kind_of_route_checks_its_host_and_carries_the_headers(club):
    aldmark = club["aldmark"]
    for path in (aldmark.base, f"{aldmark.base}stream", aldmark.api, static("game/game.js")):
        with aldmark.http.stream("GET", path) as served:
            assert served.status_code == 200
        refused = aldmark.http.get(path, headers={"Host": "elsewhere.example"})
        assert (refused.status_code, "does not answer to" in refused.text) == (400, True)
        for headers in (served.headers, refused.headers):
            assert "default-src 'self'" in headers["Content-Security-Policy"]
            assert headers["X-Content-Type-Options"] == "nosniff"
            assert {"server", "strict-transport-security"}.isdisjoint(headers)


def test_at_its_public_address_links_and_cookies_are_for_https_alone(server, club):
    aldmark = club["aldmark"]
    assert server.host_link.startswith("https://club.example/host/")
    page = aldmark.http.get(aldmark.base, headers=PUBLIC)
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert ["; Secure" in each for each in page.headers.get_list("Set-Cookie")] == [True] * 3
    link = aldmark.http.get(f"{aldmark.base}link", headers=PUBLIC)
    assert f"https://club.example/join/{aldmark.token}" in link.text


@pytest.mark.parametrize(
    ("origin", "status"),
    [("https://club.example", 302), ("http://club.example", 403), ("https://other.example", 403)],
)
def test_a_form_is_taken_only_from_the_public_address(club, origin, status):
    assert club["aldmark"].post("read", {**PUBLIC, "Origin": origin}).status_code == status


def test_a_body_that_is_too_large_is_refused_unread(server, club):
    aldmark, length = club["aldmark"], f"Content-Length: {LARGEST_WITH_A_LINK + 1}"
    with opened(server, aldmark, f"{aldmark.base}photos", length) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"
    upload = {"files": {"photo": b"x" * (LARGEST_OF_A_STRANGER + 1)}}
    assert aldmark.post("photos", **upload).status_code != 413
    stranger = client(server, headers={"Accept-Language": "fr"}).post("/odds", **upload)
    assert (stranger.status_code, 'lang="fr"' in stranger.text) == (413, True)
    for reply in (
        aldmark.post("message", data={"text": "x" * 3_000_000}),
        aldmark.http.post(f"{aldmark.api}/answers", content=b" " * 3_000_000),
    ):
        assert (reply.status_code, "The request is too large." in reply.text) == (413, True)
    assert reply.json() == {"detail": "The request is too large."}


def test_forms_that_stop_halfway_hold_up_nobody_and_are_not_acted_on(server, club):
    aldmark, form = club["aldmark"], b"to=dravia&text=We+attack+at+dawn,+unless+it+rains"
    headers = f"Content-Length: {len(form)}", "Content-Type: application/x-www-form-urlencoded"
    with ExitStack() as stack:
        for _ in range(20):
            slow = stack.enter_context(opened(server, aldmark, f"{aldmark.base}message", *headers))
            slow.sendall(form[:32])
        assert aldmark.http.get("/healthz").text == "ok"
        slow.sendall(form[32:])
        assert slow.recv(12) == b"HTTP/1.1 302"
    assert club["dravia"].http.get(club["dravia"].base).text.count("We attack at dawn") == 1


def test_wrong_links_are_limited_by_address_and_a_valid_one_is_never_locked_out(server, club):
    aldmark, here = club["aldmark"], by_proxy("192.0.2.1")
    guesser = Visitor(server, f"{aldmark.game_id}.aldmark.{'a' * 24}")
    tries = (guesser.http.get(guesser.api, headers=here).status_code for _ in range(2000))
    assert next(count for count, status in enumerate(tries) if status == 429) >= WRONG_LINKS
    for path in (guesser.api, guesser.base, f"{guesser.base}stream", "/join/x", "/host/x"):
        replies = (guesser.http.get(path, headers=here) for _ in range(20))
        refusal = next(reply for reply in replies if reply.status_code == 429)
        assert "Too many wrong links" in refusal.text
        assert refusal.headers["Retry-After"] == "5"
    assert guesser.http.get(guesser.api, headers=by_proxy("192.0.2.2")).status_code == 401
    assert client(server).get(f"/join/{aldmark.token}", headers=here).status_code == 200
    assert aldmark.http.get(aldmark.base, headers=here).status_code == 200
    assert aldmark.http.get(club["dravia"].base, headers=here).status_code == 403


def test_a_flood_is_refused_and_each_valid_link_keeps_a_rate_limit_of_its_own(created):
    with Server(created[0], CONDOTTA_REQUESTS_A_SECOND="1") as server:
        aldmark, _, _, dravia, _ = seated(server, created[1]).values()
        for flooder in (client(server), aldmark.http):
            # With no proxy, nobody is believed about where he comes from.
            replies = (flooder.get("/healthz", headers=by_proxy(f"192.0.2.{n}")) for n in range(99))
            refusal = next(reply for reply in replies if reply.status_code == 429)
            assert "Too many requests" in refusal.text
            assert refusal.headers["Retry-After"] == "1"
        assert [dravia.http.get(path).status_code for path in (dravia.api, dravia.base)] == [
            200
        ] * 2
        assert client(server).get(server.host_link).status_code == 302
        with dravia.stream() as (revision, _):
            assert revision > 0


def test_one_link_cannot_hold_every_stream(server, club):
    corvenne, path = club["corvenne"], f"{club['corvenne'].base}stream"
    with ExitStack() as stack:
        for _ in range(MOST_OF_A_LINK):
            stream = stack.enter_context(opened(server, corvenne, path, method="GET"))
            assert stream.recv(12) == b"HTTP/1.1 200"
        refusal = corvenne.http.get(path)
        assert (refusal.status_code, "Too many pages" in refusal.text) == (429, True)
        with club["dravia"].stream() as (revision, _):
            assert revision > 0
