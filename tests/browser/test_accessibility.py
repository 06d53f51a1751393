"""Each game by keyboard alone, and axe-core on the screens that everybody meets.

A run with CONDOTTA_SCREENSHOTS audits every other screen too.
"""

import os

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

GAMES = ["Impetus", "Mordheim", "Croisades Baltes"]
LEAVES = ["sheet", "bulletin", "chronicle", "orders", "log", "link"]
ANSWERS = 6
MOST_TABS = 120
SEND = ".actions button:not([type=button]):visible"


class Typist:
    """Has no pointer, and reaches a control only if the Tab key does."""

    def __init__(self, page):
        self.page, self.asked = page, ":not(*)"
        self.form = page.locator(".game:has(.status.owed) .task form[data-draft]:visible").first

    def press(self, key, control):
        self._unfold()
        if control.count():
            self._tab_to(key, control, self._unfold)

    def _unfold(self):
        """A bot's answer may open another of the player's fights, and so fold this one away."""
        folded = self.page.locator(f"details.fight:not([open]):has({self.asked}) > summary")
        if folded.count():
            self._tab_to("Enter", folded)

    def _tab_to(self, key, control, before_each=lambda: None):
        for _ in range(MOST_TABS):
            before_each()
            if control.evaluate_all("all => all.includes(document.activeElement)"):
                self.page.keyboard.press(key)
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"The Tab key never reaches {control}.")

    def answer(self):
        """With the first of all the choices, and with as many ticks as the question needs."""
        # By its id: a bot's offer may come in above it.
        self.asked = asked = f'form[data-draft="{self.form.get_attribute("data-draft")}"]'
        form = self.page.locator(f".task {asked}")
        self.press("Enter", form.get_by_role("button", name="All choices", pressed=False))
        self.press("Enter", form.locator("#all-choices:not([open]) summary"))
        self.press("Space", form.locator("[type=radio]:visible"))
        self.press("Space", form.locator(".tray [type=checkbox]").first)
        while not self._is_accepted(form):
            expect(self.page.get_by_role("alert").first).to_be_visible()
            unticked = form.locator("[type=checkbox]:not(:checked):visible").first
            expect(unticked).to_be_visible()
            self.press("Space", unticked)
        expect(self.page.locator(asked)).to_have_count(0)

    def _is_accepted(self, form):
        with self.page.expect_response("**/answer") as reply:
            self.press("Enter", form.locator(SEND).first)
        return reply.value.ok


@pytest.mark.parametrize("title", GAMES)
def test_a_game_is_played_by_keyboard_and_its_tabs_pass_the_audit(demo, phone, title):
    visitor = phone().open(demo.url)
    typist, page = Typist(visitor.page), visitor.page
    seat = page.get_by_role("form", name=title).get_by_role("button", name="Take the free seat")
    with page.expect_navigation():
        typist.press("Enter", seat)
    for _ in range(ANSWERS):
        typist.answer()
    for tab in page.locator(".tabs a:visible").all():
        typist.press("Enter", tab)
        visitor.audit(f"{title}, {tab.inner_text()}")
    base = page.url.partition("#")[0]
    for leaf in LEAVES if os.environ.get("CONDOTTA_SCREENSHOTS") else ():
        visitor.open(base + leaf).look(f"{title.split()[0]}-{leaf}")
    assert visitor.errors == []


def test_the_hosts_first_pages_pass_the_audit_in_the_dark(demo, phone):
    host = phone(color_scheme="dark").open(demo.host_link).audit("front page")
    host.go("Exports and backups", role="link").look("backups")
    host.open(f"{demo.url}/odds").audit("calculator")
    host.open(f"{demo.url}/nowhere").audit("not found")
    assert host.errors == []
