"""No second holder of a seat goes unseen, and its player can sign out the others."""

import re

import pytest
from django.test import Client

from condotta.club import drafts
from condotta.club.backups.imports import import_game
from condotta.club.demo.games import start_demo
from condotta.club.models import Game
from condotta.club.models.devices import Device
from condotta.club.notices import addresses
from condotta.club.play import messages
from condotta.club.seats import assignments, devices, links, substitutes
from condotta.web.access.cookies import cookie_name
from tests.club.backups.archives import opened, whole
from tests.club.table import Table
from tests.club.timing import clock
from tests.web.every_route.crawling import everything_for, read, unpainted
from tests.web.setup.wizard import Wizard
from tests.web.visiting import Browser, Forms, Program, untouched

__all__ = ["clock", "unpainted"]

FIREFOX = {"User-Agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"}
EDGE = {
    "User-Agent": "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko)"
    " Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0"
}
WARNING = "Another device has opened your seat"


@pytest.fixture
def player(table):
    return Browser(table, "aldmark", headers=FIREFOX)


def arrivals(browser):
    return re.findall(r"<span>([^<]*) opens your seat", browser.page("log"))


def with_a_cookie_made_from_the_link(table, **options):
    """Which is also just what the first release set."""
    client = Client(**options)
    client.cookies[cookie_name(table.id, "aldmark")] = links.token(table.role("aldmark"))
    return client


def sign_out_others(browser, **changes):
    form = untouched(Forms(browser.page("devices")).found[-1][1])
    return browser.send("devices", **form | changes)


def feed_of(table):
    return f"/calendar/en/{links.feed_token(table.role('aldmark'))}.ics"


def test_the_join_page_says_that_the_seat_is_taken_and_a_preview_does_not_take_it(table):
    link = f"/join/{links.token(table.role('aldmark'))}"
    for fetch in (Client().head, Client().get, Client().get):
        assert "already taken" not in fetch(link).text
    assert not Device.objects.exists()
    Browser(table, "aldmark")
    assert "already taken" in Client().get(link).text


def test_a_sole_holder_is_told_nothing(table, player):
    assert (arrivals(player), WARNING in player.page()) == ([], False)


def test_whoever_came_first_is_in_the_log_with_his_browser_and_the_games_own_time(table, clock):
    Game.objects.update(time_zone="Europe/Helsinki")
    clock.set("2027-03-01 10:00")
    Browser(table, "aldmark", headers=EDGE)
    clock.set("2027-03-02 19:30")
    player = Browser(table, "aldmark", headers=FIREFOX)
    assert "Edge on Windows opens your seat: Monday 1 March at 11:00." in player.page("log")
    assert "Firefox on Linux opens your seat: Tuesday 2 March at 20:30." in player.page("log")
    assert WARNING in player.page()


@pytest.mark.parametrize("path", ["", "log", "export", "briefing", "lobby", "devices", "notices"])
def test_a_forged_cookie_is_seen_once_on_any_page_even_from_the_same_browser(table, player, path):
    forger = with_a_cookie_made_from_the_link(table, headers=FIREFOX)
    with table.pings() as pinged:
        for _ in range(2):
            assert forger.get(player.base + path).status_code in (200, 302)
    assert pinged == {"aldmark"}
    assert arrivals(player) == ["Firefox on Linux"] * 2
    assert WARNING in player.page()


def test_a_cookie_of_the_first_release_goes_on_working_and_can_sign_out_the_others(table):
    table.game.roles.update(claimed=True)
    old, other = (with_a_cookie_made_from_the_link(table) for _ in range(2))
    base = f"/games/{table.id}/aldmark/"
    assert [WARNING in each.get(base).text for each in (other, old)] == [False, True]
    old.post(f"{base}devices", {"link": 1})
    assert [each.get(base).status_code for each in (other, old)] == [403, 200]


def test_each_program_and_calendar_is_seen_once(table, player):
    program = Program(table, "aldmark")
    for agent, address in [
        ("python-httpx/0.28", "10.0.0.1"),
        ("python-httpx/0.28", "10.0.0.2"),
    ] * 2:
        reply = program.get(program.base, headers={"User-Agent": agent}, REMOTE_ADDR=address)
        assert reply.status_code == 200
        Client().get(feed_of(table), headers={"User-Agent": "Dates/1"}, REMOTE_ADDR=address)
    api = "A program that uses the API (python-httpx)"
    assert sorted(arrivals(player)) == ["A calendar (Dates)", api, api, "Firefox on Linux"]
    assert sum("opens your seat" in each["text"] for each in program.events()["events"]) == 5
    assert b"A calendar (Dates) opens" in read(player.get(f"{player.base}export")).files["log.txt"]


def test_his_own_calendar_is_one_through_its_updates_and_raises_no_warning(table, player):
    for agent in ("iOS/18.1 (22B83) dataaccessd/1.0", "iOS/18.2.1 (22C161) dataaccessd/1.0"):
        Client().get(feed_of(table), headers={"User-Agent": agent})
    assert sorted(arrivals(player)) == ["A calendar (iOS)", "Firefox on Linux"]
    assert WARNING not in player.page()


def test_two_tabs_that_come_back_together_after_the_upgrade_are_one_browser(table):
    table.game.roles.update(claimed=True)
    for _ in range(2):
        (tab := with_a_cookie_made_from_the_link(table)).cookies["csrftoken"] = "a" * 32
        assert WARNING not in tab.get(f"/games/{table.id}/aldmark/").text
    assert Device.objects.count() == 1


def test_the_old_link_still_leads_the_device_that_stayed_in_to_its_seat(table, player):
    old_link, other = f"/join/{links.token(table.role('aldmark'))}", Browser(table, "aldmark")
    sign_out_others(player)
    assert (player.get(old_link).url, other.get(old_link).status_code) == (player.base, 403)


def test_a_device_that_is_back_with_a_new_link_is_not_listed_as_signed_out(table, player):
    assignments.reissue(table.role("aldmark"), 1)
    player.post(f"/join/{links.token(table.role('aldmark'))}")
    assert "Signed out" not in player.page("devices")


def test_a_user_agent_stays_short_text(table, player):
    program = Program(table, "aldmark")
    program.get(program.base, headers={"User-Agent": "<b>\0\x1b" + "x" * 9000})
    assert f"(&lt;b&gt;{'x' * 37})" in player.page("devices")


def test_only_a_device_itself_dismisses_its_warning(table, player):
    intruder = Browser(table, "aldmark", headers=EDGE)
    intruder.page("devices")
    assert WARNING in player.page()
    assert "Edge on Windows" in player.page("devices")
    assert WARNING not in player.page()


def test_a_flood_of_devices_is_cut_short_and_cannot_be_overlooked(table, player, monkeypatch):
    monkeypatch.setattr(devices, "MOST_PER_LINK", 3)
    for _ in range(6):
        last = Browser(table, "aldmark")
    assert len(arrivals(player)) == 3
    assert "no more are listed" in player.page("devices")
    assert WARNING in player.page()
    sign_out_others(last)
    assert [each.get(each.base).status_code for each in (player, last)] == [403, 200]


def test_one_tap_shuts_out_every_other_way_in(table, player):
    intruder, program, feed = Browser(table, "aldmark"), Program(table, "aldmark"), feed_of(table)
    forger = with_a_cookie_made_from_the_link(table)
    with table.pings() as pinged:
        done = player.get(sign_out_others(player).url).text
    assert pinged == {"aldmark"}
    assert "calendar address no longer work" in done
    tries = (intruder, player.base), (forger, player.base), (Client(), intruder.link)
    assert [client.get(path).status_code for client, path in tries] == [403, 403, 403]
    assert intruder.send("devices", link=2).status_code == 403
    assert (program.get(program.base).status_code, Client().get(feed).status_code) == (401, 404)
    assert "Firefox on Linux signs out the other devices" in player.page()
    [new_link] = set(re.findall(r"/join/[\w.]+", done))
    assert "already taken" in Client().get(new_link).text


def test_a_player_stays_in_if_the_reply_is_lost_and_a_retry_spares_the_new_link(table, player):
    before = type(player.cookies)(player.cookies.output(attrs=[], header="", sep=";"))
    sign_out_others(player)
    token, player.cookies = links.token(table.role("aldmark")), before
    assert player.send("devices", link=1).status_code == 302
    assert token in player.page("link")
    assignments.reissue(table.role("aldmark"))
    assert player.get(player.base).status_code == 403


@pytest.mark.usefixtures("unpainted")
def test_the_organiser_notices_nothing_even_when_he_sits_in(table, player, clock):
    def shown():
        pages = [organiser.get(player.base + path) for path in ("", "log", "export", "briefing")]
        return [*map(read, pages), everything_for(table, "organiser")]

    organiser = Browser(table, "organiser")
    organiser.send("seats/aldmark/sit-in")
    before = shown()
    Browser(table, "aldmark", headers=EDGE)
    messages.send(table.role("dravia"), "aldmark", "At dawn.")
    sign_out_others(player)
    assert shown() == before
    organiser.send("seats/aldmark/reissue", generation=1)
    assert player.get(player.base).status_code == 403, "his old page can still reissue it"


@pytest.mark.parametrize("by_way_of_a_substitute", [False, True])
def test_an_organiser_who_issues_himself_the_link_is_seen_by_the_player(db, by_way_of_a_substitute):
    table = Table.of_impetus(players={"aldmark": "Anna"})
    Browser(table, "aldmark", headers=FIREFOX)
    if by_way_of_a_substitute:
        substitutes.hand_over(table.role("aldmark"), "Nobody", 1)
        substitutes.hand_over(table.role("aldmark"), "Anna", 2)
    else:
        assignments.reissue(table.role("aldmark"))
    Browser(table, "aldmark", headers=EDGE)
    assignments.reissue(table.role("aldmark"))
    player = Browser(table, "aldmark", headers=FIREFOX)
    assert WARNING in player.page()
    assert "Edge on Windows" in arrivals(player)
    assert "Edge on Windows" in player.page("devices").partition("Signed out")[2]


def test_a_substitute_is_not_warned_of_the_last_players_devices(table, player):
    substitutes.hand_over(table.role("aldmark"), "Bruno", 1)
    assert WARNING not in Browser(table, "aldmark").page()


def test_a_holder_is_seen_and_signed_out_before_the_game_starts(db):
    draft = Wizard.of_example("impetus")
    intruder, player = (Browser(draft, "aldmark", headers=each) for each in (EDGE, FIREFOX))
    assert WARNING in player.page("lobby")
    sign_out_others(player)
    assert intruder.get(f"{intruder.base}lobby").status_code == 403
    assert links.token(draft.role("aldmark")) not in draft.organiser.page("setup/armies/")
    drafts.start(draft.game)
    assert sorted(arrivals(player)) == ["Edge on Windows", "Firefox on Linux"]


@pytest.mark.parametrize(
    ("typed_on", "changes", "kept"),
    [
        ("this device", {}, True),
        ("the first release", {}, True),
        ("another device", {}, False),
        ("another device", {"keep_email": "anna@club.test"}, True),
        ("another device", {"keep_email": "since.replaced@club.test"}, False),
    ],
)
def test_an_address_outlasts_a_sign_out_unless_it_may_be_the_intruders(
    table, player, typed_on, changes, kept
):
    other = Browser(table, "aldmark")
    if typed_on == "the first release":
        addresses.subscribe(table.role("aldmark"), "anna@club.test", "en")
    else:
        (player if typed_on == "this device" else other).send("notices", email="anna@club.test")
    assert "anna@club.test" in player.page("devices")
    sign_out_others(player, **changes)
    assert (addresses.subscription_of(table.role("aldmark")) is not None) == kept
    assert ("Notices by email stop" in player.page("log")) != kept


def test_an_imported_game_has_the_log_and_none_of_the_devices(table, player):
    Browser(table, "aldmark", headers=EDGE)
    sign_out_others(player)
    copy = Table(import_game(opened(whole(table))))
    assert not copy.role("aldmark").devices.exists()
    assert "Edge on Windows" in arrivals(Browser(copy, "aldmark"))


def test_a_demo_gives_no_warning_of_a_second_device(db):
    role = start_demo("baltic", "a visitor")
    *_, last = (Browser(Table(role.game), role.name) for _ in range(2))
    assert WARNING not in last.page()
    assert last.send("devices", link=1).status_code == 403
