"""One device passed round, as the server sees it."""

import pytest

from condotta.club import links, messages
from tests.club.table import REALMS, deal
from tests.web.visiting import Browser


@pytest.fixture
def device(table):
    device = Browser(table, "organiser", headers={"Accept": "text/html"})
    device.send("device/start")
    return device


def page_of(table, seat):
    return f"/games/{table.id}/{seat}/"


def test_everybody_is_told_once_and_for_as_long_as_it_lasts(table, device):
    device.send("device/start")
    assert sum("passes one device" in line for line in table.story("spectator")) == 1
    assert "One device is being passed round" in Browser(table, "dravia").page()
    device.send("device/stop")
    assert "is being passed round" not in Browser(table, "dravia").page()
    assert device.send("device/take", seat="aldmark").status_code == 422
    assert device.get(page_of(table, "aldmark")).status_code == 403


def test_the_cover_names_the_next_person_and_shows_no_secret(table, device):
    secret = table.defaults("aldmark").story("aldmark")[-1]
    cover = device.page("device")
    assert "Hand the device to Belcastro" in cover
    assert secret not in cover


@pytest.mark.parametrize("elsewhere", ["organiser/device", "organiser/", "dravia/"])
def test_a_seat_is_shut_once_the_device_has_shown_anything_else(table, device, elsewhere):
    device.cookies.update(Browser(table, "aldmark").cookies)
    seat = device.send("device/take", seat="aldmark").url
    assert device.get(seat).status_code == 200
    device.get(f"/games/{table.id}/{elsewhere}")
    for path in ("", "log", "briefing", "orders"):
        assert device.get(seat + path).url == f"{device.base}device"


def test_the_organisers_other_devices_do_not_see_the_seat(table, device):
    seat = device.send("device/take", seat="aldmark").url
    assert Browser(table, "organiser").get(seat).status_code == 403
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


def test_the_device_is_given_neither_a_seats_link_nor_its_letters(table, device):
    messages.send(table.role("dravia"), "aldmark", "At dawn.")
    device.base = device.send("device/take", seat="aldmark").url
    shown = device.page() + device.page("link") + str(device.cookies)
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
    device.send("device/start")
    assert device.send("secrets", understood="on").status_code == 422
    assert device.send("seats/aldmark/sit-in").status_code == 422
    assert {device.get(page_of(table, seat)).status_code for seat in REALMS} == {403}
