"""A club night on one phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.club import MUSTER, REALMS
from tests.serving import new_game

pytestmark = pytest.mark.browser


def test_four_players_muster_plot_and_open_a_season_on_one_phone(server, phone):
    game = new_game(server.data, "impetus", "--players", 4, "--seed", 1)
    device = phone().open(server.url + "/join/" + game["organiser"].split("/")[-1])
    page = device.sees("Who has to do what").look("desk-first").page

    def take(realm):
        return device.sees(f"Hand the device to {realm}").go(f"I play {realm}")

    def pass_on():
        return device.go("Pass the device on", role="link").sees("Somebody else wants it")

    device.go("Pass this device round").look("cover")
    for realm, city in zip(REALMS, MUSTER, strict=True):
        take(realm).choose("Muster your army", city).look("guest")
        pass_on()

    thread = take("Aldmark").thread("Corvenne")
    device.tick("alliance", "In secret", within=thread).send("Confirm", thread)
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
    pass_on().go("Organiser", role="link").look("desk-passing").go("Stop passing the device round")
    device.sees("Pass this device round")
