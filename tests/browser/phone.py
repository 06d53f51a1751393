"""A player's phone. It only taps and types, and finds things as a person does: by their words."""

import os
import re
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from urllib.parse import urlencode, urljoin

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.visiting import Forms, untouched

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1360, "height": 860}
WIDTHS = {"desktop": DESKTOP, "phone": PHONE}
AUDITED = {("dark", "desktop"), ("light", "phone")}
AS_A_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
COUNT_TAPS = "window.taps = 0; addEventListener('touchend', () => window.taps++, true);"
NO_SETTLING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { --settle: 0ms !important }");
  document.adoptedStyleSheets = [sheet];
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

expect.set_options(timeout=15_000)


class Phone:
    def __init__(self, browser, settling=False, **options):
        """A script taps faster than any finger, so new controls wait only with `settling`."""
        settings = {"viewport": PHONE, "has_touch": True, "locale": "en-GB", **options}
        self.context = browser.new_context(**settings)
        self.context.set_default_timeout(15_000)
        self.context.add_init_script(COUNT_TAPS)
        if not settling:
            self.context.add_init_script(NO_SETTLING)
        self._page, self._is_pocketed, self.group = self.context.new_page(), False, ()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._note_violation)
        self._declined = None
        self.page.on("dialog", self._answer_dialog)

    @property
    def page(self):
        """Using a pocketed phone takes it out, and pockets the rest of its group."""
        if self._is_pocketed:
            self.pocket_group()
            self._is_pocketed = False
            self._page.evaluate(HIDE, False)
            self.caught_up()
        return self._page

    def pocket_group(self):
        """A hidden page does not follow the game."""
        for phone in self.group:
            if not phone._is_pocketed:
                phone._page.evaluate(HIDE, True)
                phone._is_pocketed = True

    def _answer_dialog(self, dialog):
        if self._declined is None:
            return dialog.accept()
        self._declined.append(dialog.message)
        return dialog.dismiss()

    @contextmanager
    def declining(self, words):
        """The page must ask first, in these words, and is told no."""
        self._declined = []
        yield self
        [message], self._declined = self._declined, None
        assert words in message

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    @property
    def task(self):
        return self.page.locator(".task")

    @contextmanager
    def within_taps(self, most):
        before = self.page.evaluate("window.taps")
        yield self
        assert 0 < self.page.evaluate("window.taps") - before <= most

    def settling(self):
        """From now until the next page, new controls wait as they do for a player."""
        self.page.evaluate("document.adoptedStyleSheets = []")
        return self

    def open(self, link):
        self.page.goto(link)
        return self

    def get(self, address=""):
        """With the phone's cookies, but not into its page."""
        return self.context.request.get(urljoin(self._page.url, address)).text()

    def post(self, address, form):
        """With the phone's cookies, but not from its page. Returns where the reply leads."""
        url = urljoin(self._page.url, address)
        reply = self.context.request.post(
            url, data=urlencode(form, doseq=True), headers=AS_A_FORM, max_redirects=0
        )
        assert reply.status == 302, reply.text()
        return urljoin(url, reply.headers["location"])

    def take_seat(self, link):
        """Without drawing the page that offers it."""
        _, controls = Forms(self.get(link)).found[-1]
        return self.open(self.post(link, untouched(controls)))

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).tap()
        return self

    def go(self, name, within=None, role="button"):
        """Tap something that leads to another page, and wait until that is ready."""
        with self.page.expect_navigation():
            (within or self.page).get_by_role(role, name=name).tap()
        return self

    def send(self, name, within=None):
        """Press a button, and wait for the server's reply to it."""
        with self.page.expect_response(lambda r: r.request.method == "POST" and _is_send(r.url)):
            self.press(name, within)
        expect(self.page.locator("[data-sending], .unsent li")).to_have_count(0)
        return self

    def caught_up(self):
        """Wait until the page shows all that the others have done so far."""
        expect(self.page.locator(".game")).to_have_attribute("data-revision", self.get("revision"))
        return self

    def tick(self, *labels, within=None):
        for label in labels:
            (within or self.task).locator("label:visible", has_text=label).first.tap()
        return self

    def tap_city(self, name):
        return self.touch(self.page.locator(f'.place[data-name="{name}"] text').first)

    def touch(self, label):
        """Where it lies: news may redraw the map under the finger, and replace the element."""
        label.wait_for()
        [box] = label.evaluate_all("all => all.map((each) => each.getBoundingClientRect())")
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self

    def tab(self, name):
        tabs = self.page.get_by_role("navigation")
        tabs.get_by_role("link", name=re.compile(rf"\b{name}\b")).tap()
        return self

    def to_corrections(self):
        self.page.get_by_label("Menu").tap()
        return self.go("Correct a mistake", self.page.locator(".menu"), "link")

    def conversation(self, realm):
        conversation = self.tab("Diplomacy").page.locator(".conversation", has=self._named(realm))
        if conversation.get_attribute("open") is None:
            conversation.locator("summary").tap()
        return conversation

    def _named(self, realm):
        return self.page.locator("summary", has_text=realm)

    def is_told(self, status):
        expect(self.page.locator(".status")).to_contain_text(status)
        return self

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()
        return self

    def roll(self, prompt, face):
        self.is_told(prompt).task.locator(f'.faces input[value="{face}"]').tap()
        return self.send("Confirm")

    def choose(self, prompt, city, choice=None):
        self.is_told(prompt).tap_city(city)
        return (self.tick(choice) if choice else self).send("Confirm")

    def seal(self, *enemies):
        return self.is_told("seal your").tick(*enemies).send("Seal and finish diplomacy")

    def look(self, name):
        """Nothing may stick out sideways. With CONDOTTA_SCREENSHOTS set, pictures go there."""
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        if folder := os.environ.get("CONDOTTA_SCREENSHOTS"):
            module = re.search(r"tests/(.*?)\.py", os.environ["PYTEST_CURRENT_TEST"])[1]
            words = re.sub("games/|browser/|test_", "", module)
            self._picture(Path(folder), f"{words.replace('/', '-')}.{name}")
        return self

    def _picture(self, folder, name):
        """Each is audited too, which would be too slow for every run."""
        for theme, (width, size) in product(("dark", "light"), WIDTHS.items()):
            self.page.emulate_media(color_scheme=theme)
            self.page.set_viewport_size(size)
            self.page.wait_for_timeout(250)
            self.page.screenshot(path=folder / f"{name}-{width}-{theme}.png")
            if (theme, width) in AUDITED:
                self.audit(f"{name}, {width}, {theme}")

    def audit(self, name):
        """What axe-core finds serious fails the test at its end, so that one run lists it all."""
        # Preloading would fetch each stylesheet again, which a page on disk may not.
        options = {"resultTypes": ["violations"], "preload": False}
        found = Axe().run(self.page, options=options).response["violations"]
        self.errors += [
            f"{name}: {each['id']} at {node['target']}: {node['failureSummary']}"
            for each in found
            for node in each["nodes"]
            if each["impact"] in ("serious", "critical")
        ]
        return self


def _is_send(url):
    return not url.endswith(("/preview", "/read"))
