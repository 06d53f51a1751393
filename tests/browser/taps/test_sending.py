"""One tap has one effect, and taps are sent in order however slow the line."""

import pytest
from playwright.sync_api import expect

from tests.browser.club import REALMS, array, arriving
from tests.browser.taps.fingers import HeldLine, double_tap
from tests.games.baltic.browser.test_table import found, has_lost

pytestmark = pytest.mark.browser

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_three_losses_tapped_on_a_slow_line_count_as_three(server, phone):
    table = found(server, phone(), "The Bishop's Silver")
    table.tab("Play").send("Run the table from this phone")
    while "Fight your turn" not in table.page.locator(".status").inner_text():
        button = table.task.locator("form.taps button").first
        table.send(button.inner_text().strip(), table.task.locator("form.taps").first)
    line = HeldLine(table.settling().page, "**/answer")
    double_tap(table.page.get_by_role("button", name="Destroyed: Bajorai 1"))
    table.press("Destroyed: Bajorai 2").press("Destroyed: Raiteliai 1")
    expect(table.page.locator(".tile[data-sending]")).to_have_count(3)
    line.let_go()
    has_lost(table, "Lietuva", "2½ of 5 lost")

    double_tap(table.page.get_by_role("button", name="Put back: Bajorai 1"), 400)
    expect(table.page.locator("[data-sending]")).to_have_count(0)
    has_lost(table, "Lietuva", "1½ of 5 lost")
    table.look("tracker")


def test_messages_wait_in_sight_and_in_order_and_a_refused_one_comes_back(server, phone):
    [aldmark] = arriving(server, phone, "Aldmark")
    conversation = aldmark.conversation("Belcastro")
    box, line = conversation.get_by_role("textbox"), HeldLine(aldmark.page, "**/message")
    for text in ("one", "two", " ", "three"):
        box.fill(text)
        aldmark.press("Send")
    box.fill("half-ty")
    expect(conversation.locator(".unsent li")).to_have_text(["one", "two", "", "three"])
    aldmark.look("waiting-messages")
    line.let_go()
    expect(conversation.locator(".messages:not(.unsent) li")).to_contain_text(
        ["one", "two", "three"]
    )
    aldmark.sees("A message has from 1 to 2000 characters.")
    expect(box).to_have_value(" \nhalf-ty")


def test_a_page_is_not_fetched_for_its_own_answer_but_follows_others_while_one_is_held(
    server, phone
):
    aldmark, belcastro = arriving(server, phone, "Aldmark", "Belcastro")
    page, fetched = aldmark.caught_up().page, []
    page.on("request", lambda request: fetched.append(request.url))
    aldmark.seal().caught_up()
    assert page.url.partition("#")[0] not in fetched

    HeldLine(page, "**/undo")
    aldmark.press("Take back my last answer")
    belcastro.seal()
    aldmark.is_told("Waiting for Corvenne and Dravia.")


def test_a_link_that_waits_for_the_queue_is_called_off_by_typing(server, phone):
    [aldmark] = arriving(server, phone, "Aldmark")
    conversation, page = aldmark.conversation("Belcastro"), aldmark.page
    line, address = HeldLine(page, "**/message"), page.url
    conversation.get_by_role("textbox").fill("Peace?")
    aldmark.press("Send").page.get_by_label("Menu").tap()
    page.get_by_role("link", name="Rules", exact=True).tap()
    conversation.get_by_role("textbox").press_sequentially("Or")
    line.let_go()
    expect(conversation.locator(".messages:not(.unsent) li")).to_have_count(1)
    expect(conversation.get_by_role("textbox")).to_have_value("Or")
    assert page.url == address


def test_a_page_with_no_storage_and_a_stream_that_is_held_back_still_plays(server, phone):
    def bare_phone():
        made = phone()
        made.context.add_init_script(NO_STORAGE)
        HeldLine(made.page, "**/stream")
        return made

    aldmark, belcastro = arriving(server, bare_phone, "Aldmark", "Belcastro")
    aldmark.seal("Dravia").is_told("Waiting for Belcastro, Corvenne and Dravia.")
    belcastro.seal()
    aldmark.is_told("Waiting for Corvenne and Dravia.")
    aldmark.send("Take back my last answer")
    expect(aldmark.task.get_by_label("Dravia")).to_be_checked()


def test_a_battle_sheet_outlasts_enter_a_declined_shortcut_and_a_take_back(server, phone):
    aldmark, belcastro = arriving(server, phone, "Aldmark", "Belcastro", at_the_battle=True)
    defenders = array(aldmark, "Belcastro")
    aldmark.tick("Wagon", within=defenders).tick("Aldmark won")
    aldmark.task.get_by_text("another break point").tap()
    break_point = aldmark.task.get_by_label("Break point of Belcastro")
    break_point.press_sequentially("4")
    expect(defenders.locator(".morale")).to_have_text("VDT 19 Breaks at 4 Lost 4 Routed")
    break_point.press("Enter")

    def is_as_it_was():
        expect(defenders.get_by_label("Wagon")).to_be_checked()
        expect(break_point).to_have_value("4")

    aldmark.send("Quick resolution")
    belcastro.is_told("proposes quick resolution").send("Fight it on the table")
    aldmark.caught_up()
    is_as_it_was()
    aldmark.send("Send the report").look("sent").send("Take back my last answer")
    is_as_it_was()


def test_a_player_is_told_that_an_answer_is_final_and_then_asks_the_organiser(server, phone):
    organiser, *players = arriving(server, phone, "organiser", *REALMS)
    *others, dravia = players
    for player in others:
        player.seal()
    dravia.caught_up().tick("Aldmark").sees("This cannot be taken back.").look("final")
    dravia.send("Seal and finish diplomacy").look("after-final")
    dravia.go("A mistake? Ask the organiser", role="link").look("asking")
    dravia.page.get_by_role("textbox").fill("I meant Corvenne.")
    dravia.go("Ask the organiser").sees("The organiser has your request")
    organiser.tab("Manage").sees("I meant Corvenne.").look("request").send("Mark as dealt with")
    dravia.go("Back to the game", role="link").sees("has dealt with what Dravia asked for")
