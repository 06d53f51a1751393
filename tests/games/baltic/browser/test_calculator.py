"""The calculator, from the front page, with no game and no link."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_the_odds_of_a_charge_are_shown_and_its_dice_are_read(server, phone):
    player = phone().open(server.url).go("Combat calculator", role="link")
    page = player.page
    attacker, target = (page.locator(".fighter").nth(place) for place in (0, 1))
    player.tick("Spearmen", within=attacker).sees("Only MI, HI and Ax can be spearmen.")
    player.look("calculator-refusal").tick("Spearmen", "Impact", within=attacker)
    player.tick("Veteran", "Spearmen", within=target)
    # Four dice: 1 - (2/3)^4 to hit, 21/1296 for three flags or four, and 1/81 for four hits.
    expect(page.locator(".key-chances dd")).to_have_text(["4", "80%", "2%", "1%"])
    player.look("calculator")

    player.settling()  # Three quick taps on one face are three dice, and no slip.
    for face in ("flag", "flag", "flag", "green"):
        player.press(face)
    player.sees("3 flags, 2 ignored").sees("Retreat: 2 hexes").sees("impact +1")
    page.locator("#reading").scroll_into_view_if_needed()
    player.look("calculator-roll").tick("From the rear", within=page).sees("Retreat: 4 hexes")
    player.press("Remove: green").press("swords").sees("1 hit")
    page.reload()
    player.sees("1 hit").sees("Retreat: 4 hexes").sees("It cannot strike back.")
