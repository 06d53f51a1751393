"""From a picture of the club's map to the end of the first season."""

from math import cos, sin, tau

import pytest
from playwright.sync_api import expect

from tests.browser.club import roll_and_muster
from tests.browser.pockets import owed_by, take_turns
from tests.browser.setup.editor import Editor, painted_map
from tests.browser.setup.wizard import (
    card,
    enter_army,
    from_nothing,
    link_of,
    name_seats,
    preview,
    step,
)

pytestmark = pytest.mark.browser

# A realm's capital, then the province nearer the centre, then its port.
REALMS = {
    "Milano": ("Pavia", "Lodi", "Como"),
    "Venezia": ("Rialto", "Padova", "Zara"),
    "Napoli": ("Capua", "L'Aquila", "Bari"),
    "Firenze": ("Fiesole", "Forlì", "Pisa"),
    "Savoia": ("Chambéry", "Asti", "Nizza"),
}
PLAYERS = ("Anna", "Bruno", "Chloé", "Dario", "Niccolò")
ARMY = "1 CP(*) 8 6 3 3\n2 CM 10 4 2 2\n4 FP 5 5 1 2\n3 S 8 2 0 1"


def spot(fifths, distance):
    return 0.5 + distance * sin(fifths * tau / 5), 0.5 - distance * cos(fifths * tau / 5)


SPOTS = {"Roma": (0.5, 0.5)} | {
    city: at
    for n, cities in enumerate(REALMS.values())
    for city, at in zip(cities, (spot(n, 0.4), spot(n, 0.2), spot(n + 0.4, 0.4)), strict=True)
}


def test_five_players_play_a_season_on_a_map_drawn_over_their_picture(server, phone):
    organiser = from_nothing(phone().open(server.host_link), "Basic Impetus")
    organiser.go("Add a player").go("Add a player")
    name_seats(organiser, dict(zip(REALMS, PLAYERS, strict=True))).look("players")
    draw(organiser.go("Next: Map"))
    players = raise_armies(organiser.go("Next: Armies", role="link"), phone)
    step(organiser, "Dice and time").tick("Players may roll real dice", within=organiser.page)
    organiser.go("Next: Last check").sees("Ready to start").go("Start the game")
    play_spring(organiser, players)


def draw(organiser):
    editor = Editor(organiser.page)
    organiser.look("map-empty")
    editor.trace(painted_map(SPOTS.values()))
    for city, at in SPOTS.items():
        editor.add(city, *at)
    organiser.look("map-cities")
    for capital, inland, port in REALMS.values():
        editor.join(capital, inland).join(capital, port).join(inland, "Roma")
    editor.join("Como", "Padova", "By desert").join("Zara", "L'Aquila", "By sea")
    organiser.look("map-routes")
    for realm, cities in REALMS.items():
        editor.give(realm, *cities)
    editor.give("Central city", "Roma").saved()
    organiser.sees("The map is ready to play on.").look("map-realms")


def raise_armies(organiser, phone):
    """Milano's player enters her own. Each phone then waits for the start."""
    players = [phone().open(link_of(organiser, realm)).go("Take this seat") for realm in REALMS]
    preview(players[0].look("lobby"), ARMY).sees("VDT of 18").look("lobby-preview")
    players[0].go("Save this army").sees("Your army is ready.")
    for realm in list(REALMS)[1:]:
        enter_army(organiser, realm, ARMY)
    expect(card(organiser.look("armies"), "Milano")).to_contain_text("VDT of 18")
    return players


def play_spring(organiser, players):
    """Milano wins the central city and the first turn, and marches into it."""
    milano, *others = [player.is_told("central city") for player in players]
    take_turns(organiser, *players)
    roll_and_muster(players, (6, 4, 3, 2, 1), [inland for _, inland, _ in REALMS.values()])
    milano.seal()
    for player in others:
        owed_by(player).send()
    milano.is_told("Your turn").look("own-map").choose("Your turn", "Roma")
    for player in others[:-1]:
        owed_by(player).choose("Stay at")
    others[-1].is_told("Your turn").tick("Stay at").send("Confirm")
    milano.is_told("seal your").sees("Summer")
    picture = milano.page.locator("svg image").get_attribute("href")
    assert milano.page.request.get(milano.page.evaluate("origin") + picture).ok
