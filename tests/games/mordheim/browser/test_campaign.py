"""A whole Mordheim campaign, by tapping alone."""

import re
from io import BytesIO
from tempfile import NamedTemporaryFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.games.mordheim.browser.club import Club, accept, choose, fight, meet, report

pytestmark = pytest.mark.browser


def test_a_campaign_goes_from_the_draft_to_the_winner(server, phone):
    club = Club(server, phone)
    muster(club)
    club.draft()
    two_attacks_on_one_area(club)
    a_mutual_attack_and_an_isolated_defence(club)
    a_forfeit(club)
    with club.organiser() as organiser:
        a_modelling_task(organiser, club.lux, club.eisen)
    club.declare()
    club.tidy_up(until="Turn 5 of 5")
    the_finale(club)


def muster(club):
    eisen = club.eisen.is_told("Choose your kind").look("kind").send("Confirm")
    captain = eisen.is_told("Raise your warband").task.locator(".entry").first
    captain.get_by_role("textbox", name="Name").fill("Niccolò")
    captain.get_by_label("Gear").fill("sword & <pistol>")
    captain.get_by_label("Price each").fill("900")
    eisen.send("Confirm").sees("The warband is overspent by").look("overspent")
    expect(captain.get_by_role("textbox", name="Name")).to_have_value("Niccolò")
    captain.get_by_label("Price each").fill("15")
    eisen.send("Confirm").is_told("Waiting for")
    for player in (club.skrizz, club.lux):
        player.tick("Light: I keep my own roster").send("Confirm").is_told("List your models")
        player.task.get_by_role("spinbutton", name="Warband rating").fill("120")
        player.task.get_by_role("textbox", name="Name").first.fill("Cœur d’Acier")
        player.look("light").send("Confirm")


def two_attacks_on_one_area(club):
    eisen, skrizz, lux = club.players
    club.declare(skrizz="Sturzdom", lux="Sturzdom")
    lux.is_told("Due by").tab("Turn").sees("Waits for an earlier fight").look("turn").tab("Map")
    skrizz.is_told("set the fight up").tick("Wyrdstone Hunt")
    meet("Sturzdom", skrizz.look("wishes"))
    meet("Sturzdom", eisen.sees("Skrizz-Tik is ready to fight"))
    eisen.is_told("to infiltrate").look("infiltrators")
    wanted = int(eisen.page.locator(".status").inner_text().split("choose ")[1][0])
    eisen.tick(*["Warrior #1", "Warrior #2", "Warrior #3"][:wanted]).send("Confirm")
    skrizz.sees("A running model picks it up and stops").sees("Infiltrates")

    theirs = fight(eisen, "Sturzdom").get_by_role("group", name="Skrizz-Tik")
    expect(eisen.task.get_by_role("button", name="Send the report")).to_be_in_viewport()
    eisen.tick("Warrior #1", "Youngblood", "Skrizz-Tik won")
    choose(eisen, "Enemies put out of action by Niccolò", "+2")
    eisen.tick("Follower #1", within=theirs).send("Send the report")
    eisen.sees("Heroes cannot have put more enemies out of action than the enemy lost")
    expect(theirs.get_by_label("Follower #1")).to_be_checked()
    eisen.tick("Follower #2", within=theirs).sees("Niccolò +2").look("report")
    eisen.send("Send the report")
    skrizz.sees("Skrizz-Tik wins, and takes Sturzdom").look("review").send("Confirm the report")
    with club.organiser() as organiser:
        the_report_is_there_to_amend(organiser)
    a_full_post_battle_sequence(eisen)

    accept(skrizz.is_told("bring your models and rating up to date").look("light-sequence"))
    lux.is_told("when you meet Skrizz-Tik")
    meet("Sturzdom", lux, skrizz)
    report("Sturzdom", lux, "A stalemate", skrizz)
    club.tidy_up(until="Turn 2 of 5")
    lux.tab("Log").sees("Skrizz-Tik takes Sturzdom").sees("After the stalemate").tab("Map")


def the_report_is_there_to_amend(organiser):
    page = organiser.to_corrections().go("Something was entered wrongly", role="link").page
    page.get_by_role("link", name="Amend").first.tap()
    expect(page.get_by_label("Skrizz-Tik won")).to_be_checked()
    expect(page.get_by_label("Enemies put out of action by Niccolò")).to_have_value("2")
    organiser.look("amending")


def a_full_post_battle_sequence(eisen):
    eisen.sees("The post-battle sequence").look("sequence")
    eisen.sees("Niccolò of Eisenwacht gains 3 experience")
    while "How much do you sell" not in eisen.page.locator(".status.owed").inner_text():
        accept(eisen)
    eisen.sees("Eisenwacht explores").look("selling")
    if (offers := eisen.task.locator("[type=radio]")).count():
        offers.last.tap()
    eisen.send(eisen.task.locator(".actions button").last.inner_text().strip())
    eisen.is_told("Recruit, hire and trade")
    choose(eisen, "Warrior", "Marksman, 25 gc")
    removed = eisen.task.get_by_role("group", name="Recruit").locator(".entry").first
    removed.get_by_role("spinbutton").first.fill("3")
    eisen.press("Remove", removed)
    choose(eisen, "Warrior", "Warrior, 25 gc")
    expect(removed.get_by_role("spinbutton").first).to_have_value("1")
    eisen.task.get_by_role("textbox", name="Name").first.fill("L'Aquila")
    choose(eisen, "For", "Niccolò")
    gear = eisen.task.get_by_role("group", name="Buy gear")
    gear.get_by_label("Gear").first.fill("lucky charm")
    gear.get_by_label("Price each").first.fill("10")
    eisen.sees("That leaves").look("market").send("Finish the sequence")
    eisen.tab("Standings").sees("L'Aquila").sees("lucky charm (10 gc)").sees("sword & <pistol>")
    eisen.look("standings").tab("Map")


def a_mutual_attack_and_an_isolated_defence(club):
    eisen, _, lux = club.players
    club.declare(lux="Rostwall", eisen="Talgeck")
    club.skrizz.is_told("Due by").look("attacks")
    meet("Talgeck", eisen.look("two-fights"), lux)
    meet("Rostwall", eisen, lux)
    sheet = fight(eisen, "Rostwall")
    eisen.sees("the area is isolated").sees("Late: own edge").look("late")
    eisen.send("Roll for game turn 2", sheet).sees("Rostwall, game turn 2")
    eisen.go("The sheet, for printing", sheet, role="link").sees("Late models").look("printed")
    assert re.findall(rb"/Count (\d+)", eisen.page.pdf(format="A4")) == [b"1"]
    eisen.go("Back to the game", role="link")
    report("Rostwall", lux, "Lux Aeterna won", eisen)
    report("Talgeck", lux, "Eisenwacht won", eisen)
    club.tidy_up(until="Turn 3 of 5")
    lux.tab("Log").sees("Lux Aeterna takes Rostwall").sees("Eisenwacht takes Talgeck")
    lux.tab("Map")


def a_forfeit(club):
    club.declare(skrizz="Siechhof")
    with club.organiser() as organiser:
        organiser.tab("Turn").page.locator(".fight summary").first.tap()
        organiser.sees("Eisenwacht did not come").look("absence")
    club.eisen.send("Forfeit", fight(club.eisen, "Siechhof"))
    club.skrizz.is_told("Waiting for")
    club.tidy_up(until="Turn 4 of 5")
    club.skrizz.tab("Log").sees("Skrizz-Tik takes Siechhof").sees("Skrizz-Tik plays no game")
    club.skrizz.tab("Map")


def organiser_question(organiser, prompt):
    card = organiser.tab("Turn").page.locator(".folded-question", has_text=prompt)
    card.locator("summary").tap()
    return card


def a_modelling_task(organiser, lux, eisen):
    task = organiser_question(organiser, "Set the modelling task")
    task.get_by_label("What to build or paint").fill("A ruined chapel")
    task.get_by_label("Campaign points").fill("3")
    organiser.look("desk").send("Announce the task", task)

    chooser, picture = lux.tab("Turn").page.get_by_label("Photograph"), BytesIO()
    lux.page.get_by_label("Caption").fill("Lead roof still to do")
    chooser.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"a roster"})
    lux.send("Show it").sees("That file is not a photograph")
    expect(lux.page.get_by_label("Caption")).to_have_value("Lead roof still to do")
    with NamedTemporaryFile(suffix=".jpg", buffering=0) as gone:
        gone.write(b"deleted before it is sent")
        chooser.set_input_files(gone.name)
    lux.send("Show it").sees("Choose a photograph first")
    Image.effect_mandelbrot((800, 600), (-2, -1, 1, 1), 50).save(picture, "PNG")
    photograph = {"name": "a.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    chooser.set_input_files(photograph)
    eisen.tab("Turn").page.get_by_label("Photograph").set_input_files(photograph)
    eisen.send("Show it").tab("Map")
    lux.caught_up().send("Show it").look("photograph").tab("Map")

    shown = organiser.page.get_by_role("region", name="A ruined chapel")
    expect(shown.get_by_alt_text("Lead roof still to do")).to_have_js_property("naturalWidth", 800)
    organiser.tick("Lux Aeterna", within=shown).look("judging").send("Confirm", shown)


def the_finale(club):
    with club.organiser() as organiser:
        finale = organiser_question(organiser, "Announce a finale")
        organiser.tick("One game of many warbands", within=finale)
        finale.get_by_label("Campaign points for a win").fill("10")
        organiser.send("Confirm", finale)
    club.declare()
    club.tidy_up(until="Waiting for Organiser.")
    with club.organiser() as organiser:
        with organiser.is_told("say who won it").declining("no winner"):
            organiser.press("Confirm", organiser.task)
        organiser.tick("Lux Aeterna").send("Confirm", organiser.task)
        with organiser.declining("Close the game for good?"):
            organiser.press("Close the game, and reveal its secrets")
    for player in club.players:
        player.is_told("Lux Aeterna wins")
    expect(club.lux.task.locator(".score-table tbody tr").first).to_contain_text("+ 13")
    club.lux.look("final").tab("Standings").look("graph").tab("Map").tap_city("Sturzdom")
    club.lux.go("Details", role="link").sees("Hired swords").sees("Skrizz-Tik").look("area")
