"""A step of the wizard on a poor connection, and beside another window."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


@pytest.fixture
def page(server, phone):
    visitor = phone().open(server.host_link).open(f"{server.url}/new/")
    return visitor.go("Basic Impetus").page


def note(page):
    return page.get_by_role("status")


def test_a_save_whose_reply_was_lost_is_not_taken_for_another_windows(page):
    page.route("**/players/", lambda route: (route.fetch(), route.abort()), times=1)
    bot = page.locator("[name^=bot-]").last
    bot.check()
    expect(note(page)).to_contain_text("cannot be reached")
    bot.uncheck()
    expect(note(page)).to_have_text("Saved")
    page.reload()
    expect(bot).not_to_be_checked()


def test_a_clash_interrupts_no_typing_and_is_shown_before_it_replaces_anything(page):
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("[name^=player-]").last.fill("Ada")
    expect(note(other)).to_have_text("Saved")
    players = page.locator("[name^=player-]")
    players.last.fill("Bo")
    expect(note(page)).to_contain_text("changed this to “Ada”")
    players.first.fill("Cy")
    page.get_by_role("button", name="Next").tap()
    expect(page.locator("#step").get_by_text("changed this to “Ada”")).to_be_in_viewport()
    expect(players.first).to_have_value("Cy")
    page.get_by_role("button", name="Next").tap()
    page.wait_for_url("**/map/")
    other.reload()
    expect(other.locator("[name^=player-]").last).to_have_value("Bo")
