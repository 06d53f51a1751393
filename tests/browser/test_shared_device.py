"""A club night on one phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.club import MUSTER, REALMS
from tests.support.serving import new_game

pytestmark = pytest.mark.browser


def test_four_players_muster_plot_and_open_a_season_on_one_phone(server, phone):
    game = new_game(server.data, "impetus", "--players", 4, "--seed", 1)
    device = phone().open(server.host_link)
    hosts_tab = device.context.new_page()
    hosts_tab.goto(f"{server.url}/backups/")
    device.open(server.url + "/join/" + game["organiser"].split("/")[-1])
    page = device.sees("Who has to do what").look("desk-first").page

    def take(realm):
        return device.sees(f"Hand the device to {realm}").go(f"I play {realm}")

    def pass_on():
        return device.go("Pass the device on", role="link").sees("Somebody else wants it")

    def type_the_pin(fold):
        page.locator("summary", has_text=fold).tap()
        page.get_by_label("PIN").fill("2468")
        return device.look("pin")

    type_the_pin("Pass this device round").go("Start passing").look("cover")
    expect(hosts_tab.get_by_role("heading", level=1)).to_have_text("This tab was covered")
    hosts_tab.close()
    for _ in range(2):  # To the organiser's page, and to the host's.
        page.go_back()
    device.sees("Hand the device to Aldmark")
    for elsewhere in (server.url, server.host_link, "about:blank"):
        take("Aldmark").is_told("Muster your army").open(elsewhere)
        page.go_back(wait_until="commit")
        device.sees("Hand the device to Aldmark")
    for realm, city in zip(REALMS, MUSTER, strict=True):
        take(realm).choose("Muster your army", city).look("guest")
        pass_on()

    conversation = take("Aldmark").conversation("Corvenne")
    device.tick("alliance", "In secret", within=conversation).send("Confirm", conversation)
    device.tab("Map").send("Seal and finish diplomacy").sees("You have nothing more to do")
    pass_on()
    for _ in range(3):
        page.go_back()
        device.sees("Hand the device to Belcastro")
        expect(page.locator("body")).not_to_contain_text("alliance")

    device.go("Corvenne").sees("In secret: Aldmark offers Corvenne an alliance.")
    pass_on()
    for realm in REALMS[1:]:
        take(realm).seal()
        pass_on()
    device.sees("Hand the device to").go("show my seat").is_told("Your turn")
    pass_on().go("Organiser", role="link").look("desk-passing")
    type_the_pin("Stop passing the device round").go("Stop passing")
    device.sees("Pass this device round").open(server.url).sees("On this server")
