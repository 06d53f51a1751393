"""One device passed round, as the server sees it."""

from urllib.parse import urljoin

import pytest

from condotta.club.play import messages
from condotta.club.seats import links
from condotta.web.access.cookies import device_cookie
from condotta.web.access.visitors import Visitor
from condotta.web.plugins import screen_for
from tests.club.table import REALMS, Table, deal
from tests.club.timing import baltic
from tests.web.every_route.routes import requests
from tests.web.every_route.test_access import send
from tests.web.visiting import Browser, host


@pytest.fixture
def device(table):
    device = Browser(table, "organiser", headers={"Accept": "text/html"})
    device.send("device/start", pin="2468")
    return device


def page_of(table, seat):
    return f"/games/{table.id}/{seat}/"


def test_everybody_is_told_once_and_for_as_long_as_it_lasts(table, device):
    device.send("device/start", pin="2468")
    assert sum("passes one device" in line for line in table.story("spectator")) == 1
    assert "One device is being passed round" in Browser(table, "dravia").page()
    device.send("device/stop", pin="2468")
    assert "is being passed round" not in Browser(table, "dravia").page()
    assert device.send("device/take", seat="aldmark").status_code == 422
    assert device.get(page_of(table, "aldmark")).status_code == 403


def test_the_cover_names_the_next_person_and_shows_no_secret(table, device):
    secret = table.defaults("aldmark").story("aldmark")[-1]
    cover = device.page("device")
    assert "Hand the device to Belcastro" in cover
    assert secret not in cover


@pytest.mark.parametrize(
    "elsewhere", ["../organiser/device", "../organiser/", "../dravia/", "/", "/rules/impetus"]
)
def test_a_seat_is_shut_once_the_device_has_shown_anything_else(table, device, elsewhere):
    device.cookies.update(Browser(table, "aldmark").cookies)
    seat = device.send("device/take", seat="aldmark").url
    assert device.get(seat).status_code == 200
    device.get(urljoin(seat, elsewhere))
    for path in ("", "log", "briefing", "orders"):
        assert device.get(seat + path).url == f"{device.base}device"


def test_once_stopped_from_another_browser_it_loses_its_mark(table, device):
    Browser(table, "organiser").send("device/stop")
    assert device.get("/").cookies[device_cookie(table.id)]["max-age"] == 0


def test_the_organisers_other_devices_do_not_see_the_seat(table, device):
    seat = device.send("device/take", seat="aldmark").url
    other = Browser(table, "organiser")
    assert other.get(seat).status_code == 403
    other.cookies[device_cookie(table.id)] = "aldmark"
    assert other.get(seat).status_code == 403
    assert Browser(table, "aldmark").get(seat).status_code == 200


def test_a_secret_deal_on_the_device_is_the_seats_own_and_stays_secret(table, device):
    told = table.in_diplomacy().story("spectator")
    with table.pings() as pinged:
        device.base = device.send("device/take", seat="aldmark").url
        offer = str(deal("alliance", "corvenne", secret=True)["deal"]).replace("'", '"')
        question = table.asked("aldmark", "negotiate").id
        device.send("answer", question=question, deal=offer, secret="on")
    assert (table.game.head.by, pinged) == ("aldmark", {"aldmark", "corvenne"})
    assert table.story("spectator") == told


def test_the_device_is_given_neither_a_seats_link_nor_its_messages(table, device):
    messages.send(table.role("dravia"), "aldmark", "At dawn.")
    device.base = device.send("device/take", seat="aldmark").url
    shown = device.page() + str(device.cookies)
    assert "At dawn." not in shown
    assert links.token(table.role("aldmark")) not in shown


@pytest.mark.parametrize("seat", ["organiser", "spectator", "atlantis", "\0", "dravia"])
def test_only_a_persons_seat_can_take_it(table, device, seat):
    device.send("seats/dravia/bot", bot="passive")
    assert device.send("device/take", seat=seat).status_code == 422
    assert not table.game.roles.filter(opened=True).exists()


def test_the_secrets_are_closed_while_it_is_passed(table):
    device = Browser(table, "organiser")
    device.send("secrets", understood="on")
    device.send("device/start", pin="2468")
    assert device.send("secrets", understood="on").status_code == 422
    assert device.send("seats/aldmark/sit-in").status_code == 422
    assert {device.get(page_of(table, seat)).status_code for seat in REALMS} == {403}


def test_it_opens_nothing_outside_its_game_whatever_links_it_holds(table, device):
    other = Table.of_impetus()
    for client in (host(), Browser(other, "organiser"), Browser(other, "dravia")):
        device.cookies.update(client.cookies)
    cover, harmless = f"{device.base}device", ("/language", "/covered")
    for method, route in requests():
        if not route.startswith("/api/") and route not in harmless:
            token = links.host_token() if "host" in route else links.token(other.role("aldmark"))
            reply = send(device, method, route, game_id=other.id, role="dravia", token=token)
            assert (reply.status_code, reply.get("Location")) == (302, cover), route
    for path in (f"/manage/{table.id}/export", f"/manage/{table.id}/delete", "/backups/new"):
        assert device.get(path).url == cover
        assert device.get(path, headers={"Accept": "*/*"}).status_code == 403
    device.send("device/stop", pin="2468")
    assert f"/manage/{other.id}/delete" in device.get("/").text
    assert device.get(page_of(other, "dravia")).status_code == 200


def test_it_shows_no_link_that_could_be_carried_away(table, device):
    organiser = device.base
    assert "/join/" in Browser(table, "organiser").page()
    device.send("seats/dravia/reissue")
    shown = device.page()
    assert [name for name in (*REALMS, "organiser") if links.token(table.role(name)) in shown] == []
    seat = device.send("device/take", seat="aldmark").url
    refused = [seat + path for path in ("link", "notices", "export", "devices")]
    for path in (*refused, f"{organiser}link", f"{organiser}notices"):
        assert device.get(path).status_code == 403, path


@pytest.mark.parametrize("pin", ["", "123", "abcd", "1" * 13, "١٢٣٤"])
def test_it_needs_a_pin_to_start(table, pin):
    reply = Browser(table, "organiser").send("device/start", pin=pin)
    assert (reply.status_code, "4 to 12 digits" in reply.text) == (422, True)
    assert not any("passes one device" in line for line in table.story("spectator"))


def test_only_the_pin_stops_it_and_everybody_hears_of_a_wrong_one(table, device):
    device.send("device/start", pin="1111")
    for wrong in ("", "1111"):
        assert device.send("device/stop", pin=wrong).status_code == 422
    assert sum("A wrong PIN" in line for line in table.story("spectator")) == 2
    assert device.get("/").url == f"{device.base}device"


def test_an_organiser_who_forgets_the_pin_stops_from_another_device(table, device):
    Browser(table, "organiser").send("device/stop")
    assert device.get("/").status_code == 200


def test_a_player_is_told_each_time_that_his_seat_is_opened_on_it(table, device):
    phone, opening = Browser(table, "aldmark"), "The device that is passed round opens your seat"
    for times in (1, 2):
        device.page("device")
        with table.pings() as pinged:
            seat = device.send("device/take", seat="aldmark").url
        assert pinged == {"aldmark"}
        assert phone.page("log").count(opening) == times
        assert "Another device has opened your seat" in phone.page()
        phone.page("devices")
    assert f"The time before: {opening}" in device.get(seat).text


def test_a_player_with_no_phone_sees_that_somebody_has_used_his_link(table, device):
    Browser(table, "aldmark", headers={"User-Agent": "Mozilla/5.0 Gecko/20100101 Firefox/140.0"})
    seat = device.send("device/take", seat="aldmark").url
    assert "The time before: Firefox opens your seat" in device.get(seat).text


def test_the_organisers_page_of_a_table_battle_does_not_keep_the_open_seat(db):
    table = baltic("table")
    device = Browser(table, "organiser")
    device.send("device/start", pin="2468")
    device.send("device/take", seat=table.play.waiting_for()[0])
    organiser = table.role("organiser")
    assert screen_for(Visitor(organiser, organiser)).questions == []
