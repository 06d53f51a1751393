"""Links, and the cookies that they are exchanged for."""

import pytest
from django.test import Client

from condotta.club.models import Game
from condotta.club.seats import assignments, links
from condotta.web.access.cookies import COOKIE_SECONDS, HOST_COOKIE, cookie_name
from tests.club.table import Table
from tests.web.visiting import Browser, Program, host


def api_statuses(program):
    replies = (
        program.get(program.base),
        program.get(f"{program.base}/events"),
        program.answer("", 0),
    )
    return [reply.status_code for reply in replies]


def test_the_host_organises_and_deletes_any_game(table):
    client = host()
    assert client.post(f"/manage/{table.id}/organise", follow=True).status_code == 200
    assert "The firths" in client.get(f"/manage/{table.id}/delete").text
    assert "The firths" not in client.post(f"/manage/{table.id}/delete", follow=True).text
    assert not Game.objects.exists()


def test_each_visit_renews_a_link(table):
    assert host().get("/").cookies[HOST_COOKIE]["max-age"] == COOKIE_SECONDS
    browser = Browser(table, "aldmark")
    cookie = browser.get(browser.base).cookies[cookie_name(table.id, "aldmark")]
    assert cookie["max-age"] == COOKIE_SECONDS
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


def test_an_organiser_who_reissues_his_own_link_stays_in(table):
    organiser, thief = Browser(table, "organiser"), Browser(table, "organiser")
    organiser.send("seats/organiser/reissue")
    assert [each.get(each.base).status_code for each in (organiser, thief)] == [200, 403]


def by_cookie(table, name):
    client = Client()
    client.cookies[cookie_name(table.id, name)] = links.token(table.role(name))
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
    assignments.reissue(table.role("dravia"))
    assert links.token(table.role("dravia")) in organiser.page()


def test_links_for_phones_use_the_networks_address(table, settings):
    settings.LAN_ADDRESSES = ["192.168.1.20"]
    browser = Browser(table, "aldmark", SERVER_NAME="127.0.0.1")
    page = browser.get(f"{browser.base}link", SERVER_PORT="8450")
    assert f"http://192.168.1.20:8450{browser.link}" in page.text


def test_an_unknown_host_name_is_refused_without_a_traceback(client, caplog):
    reply = client.get("/", headers={"Host": "example.org"})
    assert (reply.status_code, "does not answer to" in reply.text) == (400, True)
    assert caplog.text == ""
