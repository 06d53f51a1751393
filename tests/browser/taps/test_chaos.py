"""A clumsy player on a bad line. The server must end with exactly the answers that he meant.

CONDOTTA_CHAOS_ANSWERS plays on for longer, and CONDOTTA_CHAOS_SEED meets other mishaps.
"""

import json
import os
from random import Random

import httpx
import pytest
from playwright.sync_api import Error, expect

from tests.browser.taps.fingers import double_tap
from tests.support.serving import another_process, new_game

pytestmark = pytest.mark.browser

ANSWERS = int(os.environ.get("CONDOTTA_CHAOS_ANSWERS", 12))
SEED = int(os.environ.get("CONDOTTA_CHAOS_SEED", 1))
MISHAPS = ("double tap", "double tap", "quick taps", "enter", "reload before", "reload after")
LINES = ("clear", "clear", "slow", "request lost", "reply lost")
STORED = """import json
own = Entry.objects.filter(by={seat!r}).order_by("id")
texts = Message.objects.order_by("id").values_list("text", flat=True)
print(json.dumps([[[e.question, json.loads(e.value), e.status] for e in own], list(texts)]))"""


def dealt(rng, kinds):
    """Every kind comes up in each round, so that a short game meets them all."""
    while True:
        yield from rng.sample(kinds, len(kinds))


class Table:
    """The first seat is played in the browser, and answers last. The others use the API."""

    def __init__(self, api, game, rng):
        self.api, self.game, self.rng = api, game, rng
        self.seat = next(iter(game["seats"]))

    def ask(self, seat, path="", **body):
        headers = {"Authorization": f"Bearer {self.game['seats'][seat]}"}
        method, url = "POST" if body else "GET", f"/{self.game['game']}{path}"
        reply = self.api.request(method, url, headers=headers, json=body or None)
        return reply.raise_for_status().json()

    def next_question(self):
        while others := set((seen := self.ask(self.seat))["waiting_for"]) - {self.seat}:
            question = self.ask(min(others))["questions"][0]
            self.ask(min(others), "/answers", question=question["id"], value=self.pick(question))
        return seen["questions"][0] if seen["waiting_for"] else None

    def pick(self, question):
        if options := question["options"]:
            return self.rng.choice(options)["value"]
        if question["default"] == {"against": []} and (enemies := question["form"][0]["options"]):
            return {"against": [self.rng.choice(enemies)["value"]]}
        return question["default"]


class Player:
    def __init__(self, phone, rng):
        self.phone, self.page, self.rng = phone, phone.page, rng
        self.mishaps, self.lines = dealt(rng, MISHAPS), dealt(rng, LINES)
        for path in ("**/answer", "**/message"):
            self.page.route(path, self.carry)

    def carry(self, route):
        line = next(self.lines)
        try:
            if line == "slow":
                self.page.wait_for_timeout(350)
            if line == "reply lost":
                route.fetch()
            route.abort() if line.endswith("lost") else route.continue_()
        except Error:
            pass  # A reload has ended the request already.

    def answer(self, question, value):
        mishap = next(self.mishaps)
        form = self.page.locator(f'form:has([name="question"][value="{question["id"]}"])').first
        self.unfold(form)
        button = self.fill_in(form, value)
        if mishap == "enter" and (field := form.locator("input:visible, select:visible")).count():
            field.first.press("Enter")
        if mishap == "reload before":
            self.page.reload()
            self.unfold(form)
        if mishap in ("double tap", "quick taps"):
            double_tap(button, self.rng.randint(250, 400) if mishap == "double tap" else 60)
        else:
            button.tap()
        if mishap == "reload after":
            self.page.reload()
        expect(form, f"{question['prompt']} ({mishap})").to_have_count(0, timeout=30_000)

    def unfold(self, form):
        """A warband may have several fights, of which one is shown at a time."""
        self.phone.caught_up()
        if (fold := form.locator("xpath=ancestor::details[not(@open)]/summary")).count():
            self.page.wait_for_timeout(500)
            fold.first.tap()
        expect(form).to_be_visible()

    def fill_in(self, form, value):
        """Returns the button that sends it."""
        if buttons := _holding(form.locator('button[name="value"]:visible'), [value]):
            return buttons[0]
        expect(form).not_to_have_attribute("aria-disabled", "true")
        ticks = _holding(form.locator('input[name="value"]'), [value])
        for name, part in value.items() if isinstance(value, dict) else ():
            if isinstance(part, list):
                ticks += _holding(form.locator(f'[type=checkbox][name="{name}"]'), part)
        for tick in (each for each in ticks if not each.is_checked()):
            if (label := tick.locator("xpath=ancestor::label")).is_visible():
                double_tap(label, self.rng.randint(250, 400))
            else:
                tick.evaluate("(tick) => tick.click()")  # It lies under a fold, or behind the map.
        return form.locator("button:not([type=button], [name]):visible").first

    def write(self, texts):
        self.page.locator('.tabs [data-tab="messages"]').tap()
        thread = self.page.locator(".conversation").first
        thread.locator("summary").tap()
        for text in texts:
            thread.get_by_role("textbox").fill(text)
            double_tap(thread.get_by_role("button", name="Send", exact=True), 250)
        self.page.reload()
        expect(thread.locator(".messages:not(.unsent) li")).to_have_count(
            len(texts), timeout=30_000
        )


def _holding(controls, values):
    held = controls.evaluate_all("all => all.map((each) => JSON.parse(each.value))")
    return [controls.nth(index) for index, each in enumerate(held) if each in values]


def _filled(value):
    """A form sends its empty fields and its zeros too, which the default may leave out."""
    if not isinstance(value, dict):
        return value
    return {name: _filled(part) for name, part in value.items() if _filled(part)}


@pytest.mark.parametrize("example", ["impetus", "mordheim", "baltic"])
def test_the_server_ends_with_exactly_the_answers_that_were_meant(server, phone, example):
    few = () if example == "baltic" else ("--players", 3)
    game, rng = new_game(server.data, example, *few, "--seed", SEED), Random(SEED)
    meant, texts = [], ["one", "two", "three"]
    with httpx.Client(base_url=f"{server.url}/api/v1/games", trust_env=False) as api:
        table = Table(api, game, rng)
        link = f"{server.url}/join/{game['seats'][table.seat]}"
        player = Player(phone(settling=True).take_seat(link), Random(SEED))
        while len(meant) < ANSWERS and (question := table.next_question()):
            meant.append((question["id"], table.pick(question)))
            player.answer(question, meant[-1][1])
        player.write(texts)

    entries, messages = json.loads(another_process(server.data, STORED.format(seat=table.seat)))
    assert [(asked, status) for asked, _, status in entries] == [
        (each, "live") for each, _ in meant
    ]
    assert [_filled(stored) for _, stored, _ in entries] == [_filled(value) for _, value in meant]
    assert messages == texts
    expect(player.page.locator(".refusal:visible")).to_have_count(0)
