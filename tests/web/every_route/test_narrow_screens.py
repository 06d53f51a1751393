"""Every kind of page at 390 px, in French, with each name as long as it may be and unbroken."""

import re

import pytest
from django.conf import settings
from django.test import Client

from condotta.club.drafts import create_draft
from condotta.club.seats import assignments, links
from condotta.web.access.cookies import HOST_COOKIE
from condotta.web.middleware.static_files import static_file
from tests.browser.engines.drivers import IPHONE, chromium
from tests.club.table import Table
from tests.club.timing import clock
from tests.games.baltic.web.test_table_battle import battle, until
from tests.web.every_route.crawling import THOROUGH, addresses, crawl, holding, unpainted
from tests.web.every_route.routes import GAME, ROUTES, SETUP
from tests.web.every_route.test_awkward_text import PLAYERS, awkward_table, fought
from tests.web.visiting import Browser

__all__ = ["clock", "unpainted"]

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("clock", "unpainted")]

LONG = "Mittelhochwaldmannsdorfgemeindewehren"
"""With its number, 40 letters."""

ASSET = re.compile(f'{settings.STATIC_URL}([^"]+)')
FAULTS = """async () => {
  const found = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((each) => each.offsetWidth > 1);
  const named = (each) => [each.localName, ...each.classList].join(".");

  function lookForScrolling() {
    const scrolls = (each) => getComputedStyle(each).overflowY === "auto";
    const boxes = shown(".task, .panel, .card, .trays").filter(scrolls);
    for (const box of [document.documentElement, ...boxes]) {
      if (box.scrollWidth <= box.clientWidth) continue;
      const edge = box.getBoundingClientRect().left + box.clientWidth + 1;
      const sticksOut = (each) => each.getBoundingClientRect().right > edge;
      const culprit = [...box.querySelectorAll(":not(svg *)")].find(sticksOut) ?? box;
      found.add(`${named(box)} scrolls sideways at ${named(culprit)}`);
    }
  }

  function lookForCrowding(tabs) {
    const boxes = tabs.map((tab) => {
      const words = new Range();
      const label = [...tab.childNodes].find((node) => node.data?.trim());
      words.selectNodeContents(tab.querySelector("span:not(.count)") ?? label);
      return words.getBoundingClientRect();
    });
    boxes.slice(1).forEach(({ left, top }, at) => {
      const isBeside = top < boxes[at].bottom;
      if (isBeside && left - boxes[at].right < 8) found.add(`${tabs[at].textContent} is crowded`);
    });
  }

  await document.fonts.ready;
  for (const fold of all("details")) [fold.name, fold.open] = ["", true];
  lookForScrolling();
  for (const panel of all(".panel")) {
    panel.classList.add("shown");
    lookForScrolling();
    panel.classList.remove("shown");
  }
  all(".tabs a").forEach((tab) => tab.setAttribute("aria-current", "page"));
  lookForCrowding(shown(".tabs a"));
  lookForCrowding(shown("body:not(.map-step) .steps a"));
  return [...found];
}"""


def pages_of(table, name, routes):
    """By route, so one of each kind, unless the run is thorough."""
    client = holding(table, name)
    client.cookies[HOST_COOKIE] = links.host_token()
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    return {
        f"{name} {path if THOROUGH else reply.route} {'previewed' in path}": reply.body
        for path, reply in crawl(client, addresses(table, name, routes)).items()
        if reply.status == 200 and b"<html" in reply.files.get("", b"")[:100]
    }


def faults_of(pages, file):
    """Opened from disk, where no script runs: it would ask the server."""
    with chromium() as browser:
        page = browser.new_page(viewport=dict(zip(("width", "height"), IPHONE, strict=True)))
        for name, body in pages.items():
            file.write_text(ASSET.sub(lambda url: static_file(url[1]).as_uri(), body), "utf-8")
            page.goto(file.as_uri())
            yield from (f"{name}: {fault}" for fault in page.evaluate(FAULTS))


@pytest.mark.parametrize("rules", PLAYERS)
def test_no_page_scrolls_sideways_and_no_tabs_run_together(rules, db, tmp_path):
    table, seat = fought(rules, LONG, LONG * 3)
    draft = Table(create_draft(awkward_table(rules, LONG), LONG * 2, players={seat: LONG}))
    of_setup = [route for route in ROUTES if route.startswith(SETUP)]
    of_play = [route for route in ROUTES if route.startswith(GAME) and route not in of_setup]
    pages = pages_of(table, seat, of_play) | pages_of(table, "organiser", [GAME])
    pages |= pages_of(draft, "organiser", of_setup) | pages_of(draft, seat, [f"{GAME}lobby"])
    if THOROUGH or rules == "impetus":
        pages |= pages_of(table, "organiser", [r for r in ROUTES if r not in of_setup])
        pages["join"] = Client().get(f"/join/{links.token(draft.role(seat))}").text
    assert sum(LONG in body for body in pages.values()) > 10
    found = list(faults_of(pages, tmp_path / "page.html"))
    assert not found, "\n".join(found)


def test_the_seven_tabs_of_whoever_runs_a_table_battle_fit_in_each_language(db, tmp_path):
    table = battle("baltic-mercenaries")
    until(table, "fight_at_table")
    assignments.sit_in_for_all(table.game, opened=True)
    organiser, pages = Browser(table, "organiser"), {}
    for code, _ in settings.LANGUAGES:
        organiser.cookies[settings.LANGUAGE_COOKIE_NAME] = code
        pages[code] = organiser.page()
    assert 'data-tab="rewards"' in pages["en"]
    assert not list(faults_of(pages, tmp_path / "page.html"))
