import re

import pytest
from django.test import Client

from condotta.club import links, seats
from condotta.club.models import Game
from condotta.web import access, urls
from condotta.web.setup.urls import urlpatterns as setup_routes
from tests.club.table import Table, everything_stored
from tests.web.visiting import Browser, Program, host, untouched
from tests.web.wizard import Wizard

ROLES = ("aldmark", "organiser", "spectator")
READS = (
    *("", "log", "link", "rules", "odds", "pages/area/one", "backdrop", "photos/1"),
    *("setup.toml", "standings.csv", "rosters/dravia.csv"),
)
ACTS = ("answer", "undo", "message", "read", "photos", "photos/1/remove")
ORGANISING = (
    *(f"seats/dravia/{deed}" for deed in ("bot", "default", "reissue", "sit-in", "leave")),
    "sit-in",
    "close",
)
POSTS = ("preview", *ACTS, *ORGANISING)
SETTING_UP = {
    **dict.fromkeys(("", "map/", "map/examples/impetus", "armies/", "file"), "GET"),
    **dict.fromkeys(("players/", "under-way/", "options/", "club/", "armies/dravia"), "GET POST"),
    "map/sketch": "PUT",
    "map/picture": "PUT GET DELETE",
    "armies/dravia/reissue": "POST",
    "check/": "GET POST",
}
"""The organiser's alone, with their methods. The last one starts the game."""


def opened(client, base):
    """The paths below a game's page that do not turn this client away."""
    replies = {path: client.get(base + path) for path in READS}
    replies |= {path: client.post(base + path) for path in POSTS}
    assert all(reply.status_code < 500 for reply in replies.values())
    return {path for path, reply in replies.items() if reply.status_code != 403}


def api_statuses(program):
    replies = (
        program.get(program.base),
        program.get(f"{program.base}/events"),
        program.answer("", 0),
    )
    return [reply.status_code for reply in replies]


def paths_of(routes, **blanks):
    for route in routes:
        path = re.sub(r"<\w+:(\w+)>", lambda blank: blanks[blank[1]], str(route.pattern))
        below = paths_of(route.url_patterns, **blanks) if hasattr(route, "url_patterns") else [""]
        yield from (path + rest for rest in below)


def test_these_tests_know_every_route_of_a_game():
    blanks = {"seat": "dravia", "kind": "area", "key": "one", "photo": "1"}
    assert set(paths_of(urls.game, name="dravia", **blanks)) == {*READS, *POSTS}
    assert set(paths_of(setup_routes, name="impetus", **blanks)) == set(SETTING_UP)


def setting_up(client, draft):
    return {
        client.generic(method, f"/games/{draft.id}/organiser/setup/{path}").status_code
        for path, methods in SETTING_UP.items()
        for method in methods.split()
    }


@pytest.mark.parametrize("name", ["aldmark", "spectator", "host", "stranger", "another organiser"])
def test_only_its_organiser_sets_a_game_up(table, name):
    draft = Wizard.of_example("impetus")
    others = {"host": host(), "stranger": Client(), "another organiser": Browser(table, ROLES[1])}
    client = others.get(name) or Browser(draft, name)
    before = everything_stored(), draft.table
    assert setting_up(client, draft) == {403}
    assert client.get(f"/games/{draft.id}/dravia/lobby").status_code == 403
    assert client.post(f"/games/{draft.id}/dravia/lobby", {"army": "{}"}).status_code == 403
    assert (everything_stored(), draft.table) == before
    assert setting_up(draft.organiser, draft) <= {200, 302, 404, 422}


def test_nothing_is_set_up_once_the_game_has_started(table):
    organiser = Browser(table, "organiser")
    before = everything_stored()
    assert setting_up(organiser, table) == {302, 409}
    assert everything_stored() == before


@pytest.mark.parametrize(
    ("name", "paths", "answering"),
    [
        ("aldmark", {*READS, "preview", *ACTS}, 409),
        ("organiser", {*READS, *POSTS}, 409),
        ("spectator", {*READS, "preview"}, 403),
    ],
)
def test_each_role_opens_its_own_routes(table, name, paths, answering):
    browser = Browser(table, name)
    assert opened(browser, browser.base) == paths
    assert api_statuses(Program(table, name)) == [200, 200, answering]


@pytest.mark.parametrize("name", [*ROLES, "host", "stranger"])
def test_nobody_opens_another_roles_routes_or_another_games(table, name):
    other = Table.of_impetus()
    client = Browser(table, name) if name in ROLES else host() if name == "host" else Client()
    bases = [f"/games/{table.id}/{role}/" for role in (*ROLES, "nobody") if role != name]
    before = everything_stored()
    for base in (*bases, f"/games/{other.id}/{name}/"):
        assert opened(client, base) == set()
    assert everything_stored() == before


def test_a_token_is_worthless_under_another_cookies_name(table):
    client, other = Client(), Table.of_impetus()
    for game, name in ((table, "organiser"), (other, "aldmark")):
        client.cookies[access.cookie_name(game.id, name)] = links.token(table.role("aldmark"))
        assert client.get(f"/games/{game.id}/{name}/").status_code == 403


@pytest.mark.parametrize("name", [*ROLES, "stranger"])
def test_only_the_host_creates_organises_and_deletes(table, name):
    client = Browser(table, name) if name in ROLES else Client()
    paths = ("/new/", "/new/impetus", f"/manage/{table.id}/delete")
    replies = [*map(client.get, paths), *map(client.post, (*paths, f"/manage/{table.id}/organise"))]
    assert {reply.status_code for reply in replies} == {403}
    assert "/manage/" not in client.get("/").text


def test_the_host_organises_and_deletes_any_game(table):
    client = host()
    assert client.post(f"/manage/{table.id}/organise", follow=True).status_code == 200
    assert "The firths" in client.get(f"/manage/{table.id}/delete").text
    assert "The firths" not in client.post(f"/manage/{table.id}/delete", follow=True).text
    assert not Game.objects.exists()


def test_each_visit_renews_a_link(table):
    assert host().get("/").cookies[access.HOST_COOKIE]["max-age"] == access.KEPT_FOR
    browser = Browser(table, "aldmark")
    cookie = browser.get(browser.base).cookies[access.cookie_name(table.id, "aldmark")]
    assert cookie["max-age"] == access.KEPT_FOR
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")


@pytest.mark.parametrize("wrong", ["x", "a.b.c", "é.è.à", "{game}.aldmark.", "{token}x"])
def test_a_wrong_token_gets_a_clear_refusal(table, client, wrong):
    token = wrong.format(game=table.id, token=links.token(table.role("aldmark")))
    for path in (f"/join/{token}", f"/host/{token}"):
        reply = client.get(path)
        assert (reply.status_code, "The link is wrong" in reply.text) == (403, True)
    assert api_statuses(Program(table, "aldmark", token)) == [401, 401, 401]


def test_the_api_takes_no_cookie_no_hosts_token_and_no_other_games(table):
    program = Program(table, "aldmark")
    reply = Browser(table, "aldmark").get(program.base)
    assert (reply.status_code, reply["WWW-Authenticate"]) == (401, "Bearer")
    assert api_statuses(Program(table, "aldmark", links.host_token())) == [401, 401, 401]
    program.base = f"/api/v1/games/{Table.of_impetus().id}"
    assert api_statuses(program) == [403, 403, 403]


def test_reissuing_a_link_shuts_out_its_link_its_cookie_and_its_token(table):
    browser, program = Browser(table, "dravia"), Program(table, "dravia")
    Browser(table, "organiser").send("seats/dravia/reissue")
    assert browser.get(browser.link).status_code == 403
    assert opened(browser, browser.base) == set()
    assert api_statuses(program) == [401, 401, 401]


def test_an_organiser_who_reissues_his_own_link_stays_in(table):
    organiser, thief = Browser(table, "organiser"), Browser(table, "organiser")
    organiser.send("seats/organiser/reissue")
    assert [each.get(each.base).status_code for each in (organiser, thief)] == [200, 403]


def by_cookie(table, name):
    client = Client()
    client.cookies[access.cookie_name(table.id, name)] = links.token(table.role(name))
    client.get(f"/games/{table.id}/{name}/")


@pytest.mark.parametrize("use", [Browser, by_cookie, lambda *seat: Program(*seat).game()])
def test_the_organiser_sees_a_seats_link_only_until_it_is_first_used(table, client, use):
    organiser, token = Browser(table, "organiser"), links.token(table.role("dravia"))
    assert client.get(f"/join/{token}").status_code == 200, "a chat app's preview is no use"
    assert token in organiser.page()
    with table.pings() as pinged:
        use(table, "dravia")
    assert pinged == {"organiser"}
    assert token not in organiser.page()
    assert token in Browser(table, "dravia").page("link")
    seats.reissue(table.role("dravia"))
    assert links.token(table.role("dravia")) in organiser.page()


def test_links_for_phones_use_the_networks_address(table, settings):
    settings.LAN_ADDRESSES = ["192.168.1.20"]
    browser = Browser(table, "aldmark", SERVER_NAME="127.0.0.1")
    page = browser.get(f"{browser.base}link", SERVER_PORT="8450")
    assert f"http://192.168.1.20:8450{browser.link}" in page.text


def test_a_form_without_its_forgery_token_or_from_another_site_changes_nothing(table):
    browser = Browser(table, "organiser", enforce_csrf_checks=True)
    form = untouched(browser.forms("seats/dravia/reissue")[0])
    before, reissue = everything_stored(), f"{browser.base}seats/dravia/reissue"
    for path in POSTS:
        assert "could not be trusted" in browser.send(path).text
    assert browser.post(reissue, form, headers={"Origin": "http://example.org"}).status_code == 403
    assert {browser.get(browser.base + path).status_code for path in POSTS} == {405}
    assert everything_stored() == before
    assert browser.post(reissue, form).status_code == 302


def test_pages_are_never_cached_or_framed_and_name_no_link_to_other_sites(table):
    browser = Browser(table, "aldmark")
    headers = browser.get(browser.base).headers
    assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "same-origin")
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]


def test_an_unknown_host_name_is_refused_without_a_traceback(client, caplog):
    reply = client.get("/", headers={"Host": "example.org"})
    assert (reply.status_code, "does not answer to" in reply.text) == (400, True)
    assert caplog.text == ""
