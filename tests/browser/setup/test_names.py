"""The names on the example maps, in the editor of a phone."""

from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.setup.editor import Editor

pytestmark = pytest.mark.browser

# A line's box is taller than its letters, which keep to the middle of it.
LETTERS = """names => names.map((name) => {
  const { left, right, top, height } = name.getBoundingClientRect();
  return [name.textContent, left, right, top + 0.25 * height, top + 0.75 * height];
})"""


def test_no_two_names_touch(server, phone):
    organiser = phone().open(server.host_link)
    for example in ("impetus-mediterranean", "mordheim"):
        organiser.open(f"{server.url}/new/{example}").go("More settings").go("Next: Map")
        names = Editor(organiser.page).page.locator(".marks .name")
        expect(names.first).to_be_visible()
        organiser.page.evaluate(
            "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"
        )
        touching = [
            (one[0], other[0])
            for one, other in combinations(names.evaluate_all(LETTERS), 2)
            if one[1] < other[2] and other[1] < one[2] and one[3] < other[4] and other[3] < one[4]
        ]
        assert touching == []
        organiser.look(f"names-{example}")


def test_on_a_short_screen_the_wheels_cities_are_a_finger_apart(server, phone):
    organiser = phone(viewport={"width": 390, "height": 664}).open(server.host_link)
    organiser.open(f"{server.url}/new/impetus").tick("5", within=organiser.page)
    organiser.go("More settings").go("Next: Map")
    emblems = Editor(organiser.page).page.locator(".marks .emblem")
    expect(emblems).to_have_count(16)
    spots = emblems.evaluate_all(
        "all => all.map((each) => each.getScreenCTM()).map((m) => [m.e, m.f])"
    )
    assert min(dist(*pair) for pair in combinations(spots, 2)) >= 56
