"""Wrong taps, bad connections, absent players and a server that dies."""

import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.club import REALMS, arriving
from tests.support.serving import new_game

pytestmark = pytest.mark.browser


def test_an_answer_sent_while_the_server_is_dead_arrives_when_it_is_back(own_server, phone):
    aldmark, belcastro = arriving(own_server, phone, "Aldmark", "Belcastro")
    aldmark.is_told("seal your").tick("Corvenne")
    belcastro.seal()
    own_server.kill()
    aldmark.press("Seal and finish diplomacy").sees("No connection").look("offline")
    own_server.start()
    aldmark.is_told("Waiting for Corvenne and Dravia.")
    aldmark.sees("Aldmark seals a declaration of war on Corvenne.")
    belcastro.is_told("Waiting for Corvenne and Dravia.")
    expect(belcastro.page.locator("#offline")).to_be_hidden()


def test_a_half_filled_form_survives_a_reload_and_an_answer_can_be_taken_back(server, phone):
    aldmark, belcastro = arriving(server, phone, "Aldmark", "Belcastro")
    aldmark.is_told("seal your").tick("Dravia").page.reload()
    expect(aldmark.task.get_by_label("Dravia")).to_be_checked()
    aldmark.send("Seal and finish diplomacy")
    belcastro.seal().is_told("Waiting for Corvenne and Dravia.")

    aldmark.send("Take back my last answer").is_told("seal your")
    belcastro.is_told("Waiting for Aldmark, Corvenne and Dravia.")
    belcastro.sees("Aldmark takes back an answer.")
    aldmark.tab("Log").look("taken-back")
    expect(aldmark.page.locator(".panel .void")).to_contain_text("declaration of war on Dravia")


def test_an_offer_that_comes_in_leaves_the_keyboard_on_the_same_button(server, phone):
    aldmark, *others = arriving(server, phone, *REALMS)

    def hear_an_offer(realm, player):
        conversation = player.conversation("Aldmark")
        player.tick("Offer Aldmark an alliance", within=conversation).send("Confirm", conversation)
        offer = aldmark.task.get_by_role("form", name=f"{realm} offers")
        expect(offer).to_be_visible()
        return offer

    seal = aldmark.task.get_by_role("button", name="Seal and finish diplomacy")
    seal.focus()
    hear_an_offer("Belcastro", others[0])
    expect(seal).to_be_focused()

    # Every offer has this button, and Enter must not accept another realm's.
    accept = hear_an_offer("Corvenne", others[1]).get_by_role("button", name="Accept")
    accept.focus()
    hear_an_offer("Dravia", others[2])
    expect(accept).to_be_focused()


def test_a_second_tap_while_the_page_is_on_its_way_makes_no_second_game(server, phone):
    page = phone().open(server.host_link).go("The Wheel", role="link").page
    page.get_by_label("Name of the campaign").fill("The war of the firths")
    sent = []

    def leave_the_page_as_it_is(route):
        sent.append(route.request.method)
        route.fulfill(status=204)

    page.route(page.url, leave_the_page_as_it_is)
    for _ in range(2):
        page.get_by_role("button", name="Create the campaign").tap()
    page.wait_for_timeout(300)
    assert sent == ["POST"]


def test_the_organiser_acts_for_absent_players_and_everybody_is_told(server, phone):
    organiser, aldmark, belcastro, corvenne, dravia = arriving(server, phone, "organiser", *REALMS)

    def act_for(realm):
        seat = organiser.tab("Players").page.get_by_role("region", name=realm)
        seat.get_by_text("Manage this seat").tap()
        return seat

    organiser.caught_up()
    expect(organiser.page.get_by_role("region", name="Dravia").locator(".qr")).to_have_count(0)
    debt = organiser.tab("Manage").look("desk").page.get_by_role("article", name="Belcastro")
    organiser.send("Apply the default", debt)
    belcastro.sees("The organiser answers for Belcastro.")
    organiser.go("Sit in, and see its secrets", act_for("Corvenne")).look("sitting-in")
    organiser.seal().go("Leave the seat")
    corvenne.tab("Log").sees("The organiser sits in for Corvenne")

    seat = act_for("Dravia")
    seat.get_by_label("A substitute's name").fill("Niccolò")
    organiser.send("Hand over", seat).sees("Hand it back to its first player").look("acting")
    dravia.sees("This link does not open that page").look("refused")
    dravia.open(seat.locator("a.link").inner_text()).go("Take this seat").look("newcomer")
    dravia.go("Read the one-page briefing", role="link").sees("Your army has").look("briefing")
    seat.get_by_role("combobox").select_option(label="Only passes")
    organiser.send("Let it play", seat)
    aldmark.seal().is_told("Your turn")


def test_what_is_typed_while_a_message_waits_to_be_sent_is_kept(server, phone):
    aldmark, belcastro = arriving(server, phone, "Aldmark", "Belcastro")
    box = aldmark.conversation("Belcastro").get_by_role("textbox")
    aldmark.page.route("**/message", lambda route: route.abort())
    box.fill("Peace?")
    aldmark.press("Send").sees("No connection")
    box.fill("Or tribute.")
    aldmark.page.unroute_all()
    expect(belcastro.conversation("Aldmark").locator(".messages li")).to_contain_text(["Peace?"])
    expect(aldmark.page.locator(".messages .sent")).to_have_count(1)
    expect(box).to_have_value("Or tribute.")


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="It limits the files of another process.")
def test_a_full_disk_is_named_and_the_answer_arrives_once_there_is_room(own_server, phone):
    link = new_game(own_server.data, "impetus", "--players", 4)["seats"]["aldmark"]
    aldmark = phone().open(f"{own_server.url}/join/{link}").go("Take this seat")
    process = psutil.Process(own_server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, before[1]))
    aldmark.is_told("Muster").tap_city("Tarnow").press("Confirm").sees("disk is full")
    process.rlimit(psutil.RLIMIT_FSIZE, before)
    aldmark.is_told("Waiting for Belcastro, Corvenne and Dravia.")
    expect(aldmark.page.locator("#server-error")).to_be_hidden()
