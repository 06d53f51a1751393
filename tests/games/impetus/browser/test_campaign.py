"""Four players and an organiser, each on a phone of their own, from creation to final score."""

import pytest
from playwright.sync_api import expect

from tests.browser.club import array, found, muster
from tests.browser.pockets import owed_by

pytestmark = pytest.mark.browser


def test_a_whole_campaign_by_tapping_alone(server, phone):
    club = muster(found(server, phone))
    ally_in_secret(club)
    cross_the_firth_in_a_storm(club)
    fight_for_vesia(club)
    besiege_belrocca(club)

    # Aldmark: 19 routed - 2 lost; 5 cities; a vassal with 2. Dravia: its contingent destroyed 3.
    club.corvenne.is_told("Aldmark wins.").look("final")
    expect(club.corvenne.task.locator("tbody tr")).to_have_text(
        [
            "1 Aldmark 17 + 3×5 + 2×2 = 36",
            "2 Dravia 3 + 3×3 + 2×0 = 12",
            "3 Corvenne 0 + 3×3 + 2×0 = 9",
            "4 Belcastro 0 + 3×2 + 2×0 = 6",
        ]
    )
    club.organiser.tab("Map").send("Close the game, and reveal its secrets")
    club.corvenne.tab("Log").sees("publishes the secret of its dice").look("log")


def ally_in_secret(club):
    _, aldmark, belcastro, corvenne, dravia = club
    conversation = dravia.is_told("seal your").look("diplomacy").conversation("Aldmark")
    conversation.get_by_role("textbox").fill("Vesia, <b>together</b>?")
    dravia.send("Send", conversation).tick(
        "Offer Aldmark an alliance", "In secret", within=conversation
    )
    dravia.look("deals").send("Confirm", conversation)

    aldmark.sees("In secret: Dravia offers Aldmark an alliance.").look("offer")
    aldmark.send("Accept", aldmark.task).conversation("Dravia")
    aldmark.sees("Vesia, <b>together</b>?").sees("Secret ally").tab("Map").seal("Belcastro")
    dravia.tab("Map").seal("Belcastro")
    corvenne.seal().is_told("Waiting for Belcastro.")
    for secret in ("together", "are now allies", "seals a declaration of war"):
        assert secret not in corvenne.page.content()
    belcastro.seal()
    corvenne.is_told("Waiting for Aldmark.").sees("Dravia declares war on Belcastro.")


def cross_the_firth_in_a_storm(club):
    _, aldmark, _, corvenne, dravia = club
    aldmark.is_told("Your turn").look("orders")
    aldmark.tap_city("Ancy").sees("You are not at war with that city's holder.")
    aldmark.choose("Your turn", "Vesia", "First call on Dravia")
    dravia.is_told("Aldmark asks you for a contingent").tick("Medium cavalry 1", "Skirmishers")
    dravia.sees("Sending it reveals where your army is.").look("contingent").send(
        "Send", dravia.task
    )

    aldmark.is_told("Your turn").tap_city("Vesia").sees("17% chance of a storm")
    aldmark.sees("VDT 23 (4 of it pledged, and yet to arrive) against 19.")
    aldmark.sees("First assault: 17% with an army inside, 33% without.")
    aldmark.look("attack")
    aldmark.send("Confirm").is_told("the weather").look("dice")
    aldmark.roll("the weather", 1).roll("number of units", 1)
    aldmark.is_told("The storm takes 1 unit").tick("Skirmishers 1").look("losses").send("Confirm")
    aldmark.sees("One loss must come from").tick("Skirmishers 1", "Heavy cavalry 3").send("Confirm")
    corvenne.sees("Aldmark loses Heavy cavalry 3 to the reserve.").look("waiting")
    aldmark.is_told("The storm has passed").send("Go on to Vesia")


def fight_for_vesia(club):
    _, aldmark, belcastro, corvenne, dravia = club
    belcastro.is_told("Aldmark attacks Vesia").tick("Give battle").look("defence").send("Confirm")
    attackers, defenders = array(aldmark, "Aldmark"), array(aldmark, "Belcastro")
    aldmark.sees("Belcastro chooses the terrain.").sees("the route from Omphal").look("battle")
    expect(attackers.locator(".morale")).to_have_text("VDT 16 Breaks at 8 Lost 0")

    dravia.send("Roll for turn 1").roll("the contingent of Dravia", 5)
    aldmark.sees("Battle turn 1: no sign of the contingent of Dravia")
    dravia.send("Roll for turn 2").roll("the contingent of Dravia", 6)
    expect(array(aldmark, "Aldmark").locator(".morale")).to_have_text("VDT 20 Breaks at 10 Lost 0")

    expect(aldmark.task.get_by_role("button", name="Send the report")).to_be_in_viewport()
    with aldmark.within_taps(10):
        aldmark.tick("Heavy foot 1", within=attackers)
        aldmark.tick("Wagon", "Heavy foot 1", "Heavy foot 2", "Heavy foot 3", within=defenders)
        attackers.get_by_label("VD that it destroyed").fill("3")
        aldmark.tick("Aldmark won").sees("Aldmark gains 17 prestige points = 19 routed − 2 lost.")
        expect(defenders.locator(".morale")).to_have_text("VDT 19 Breaks at 10 Lost 10 Routed")
        aldmark.look("report").send("Send the report")

    belcastro.is_told("Is this what happened?").sees("Aldmark takes Vesia from Belcastro.")
    belcastro.look("review").send("Confirm the report")
    belcastro.is_told("Where does it retreat?").look("retreat").choose("retreat", "Belrocca")
    everyone_stays(belcastro, corvenne, dravia)


def besiege_belrocca(club):
    _, aldmark, belcastro, corvenne, dravia = club
    nobody_declares_war(club)
    with aldmark.within_taps(3):
        aldmark.choose("Your turn", "Belrocca")
    belcastro.is_told("attacks Belrocca").tick("Stand siege with the army inside").send("Confirm")
    aldmark.roll("you need 6", 5).is_told("The failed assault").tick("Skirmishers 1").send(
        "Confirm"
    )
    belcastro.is_told("Your turn").look("siege")
    everyone_stays(belcastro, corvenne, dravia)

    nobody_declares_war(club)
    aldmark.is_told("Your turn").tick("Assault Belrocca again").send("Confirm").roll(
        "you need 5", 5
    )
    aldmark.choose("Where does it step back to?", "Vesia")
    corvenne.tab("Log").sees("Belcastro keeps its capital, but becomes the vassal of Aldmark.")
    corvenne.tab("Standings").look("standings").tab("Map")
    everyone_stays(corvenne, dravia)


def nobody_declares_war(club):
    club.aldmark.seal()
    for player in club.players[1:]:
        owed_by(player).send()


def everyone_stays(*players):
    for player in players:
        player.is_told("Your turn").tick("Stay at").send("Confirm")
