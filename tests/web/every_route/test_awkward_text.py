"""Whatever people type stays text: in HTML, SVG, CSV, calendars, mail and the names of files."""

import csv
import re
from datetime import timedelta
from html import escape
from random import Random
from xml.etree import ElementTree

import pytest
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from condotta.club.backups import rotation
from condotta.club.corrections.apply import Correction
from condotta.club.corrections.points import visible_entries
from condotta.club.drafts import create_draft, setup_from
from condotta.club.notices import addresses
from condotta.club.play import battle_dates, messages
from condotta.club.play.games import create_game
from condotta.club.seats import links, substitutes
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import table_of
from condotta.web.access.cookies import HOST_COOKIE
from condotta.web.timing.summary import Schedule
from tests.club.corrections.correcting import commit
from tests.club.table import Table
from tests.club.timing import clock, ruled
from tests.support.listening import mail
from tests.web.chronicle.reading import battles, photograph
from tests.web.every_route import crawling
from tests.web.every_route.crawling import crawl, holding, unpainted
from tests.web.every_route.routes import API, GAME, ROUTES, SETUP, methods_of
from tests.web.visiting import Browser

__all__ = ["clock", "mail", "unpainted"]

pytestmark = [pytest.mark.every_route, pytest.mark.usefixtures("clock", "unpainted")]

MARKUP = '=<x-y>"z="\'&lt;{a}%s/\\,;é'
"""A formula, a tag, a way out of an attribute, an entity, two placeholders and separators."""
LINES = f"{MARKUP}\r\nBcc: x@club.test\n</textarea></script>]]>{{{{ 7|add:7 }}}}"
PLAYERS = {"impetus": 4, "mordheim": 3, "baltic": None}


def awkward(value, names):
    """A set-up's table with every name changed, and no two alike."""
    if isinstance(value, list):
        return [awkward(each, names) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        key: next(names) if key in ("name", "stakes") else awkward(each, names)
        for key, each in value.items()
    }


def awkward_table(rules, text=MARKUP):
    names = (f"{text}{number}" for number in range(100, 1000))
    return awkward(table_of(find_setup(rules, PLAYERS[rules])), names)


def fought(rules, text=MARKUP, lines=LINES):
    """As far as the first battle, with all that can be written along the way."""
    chosen = setup_from(awkward_table(rules, text))
    seats = list(chosen.setup.seat_names)
    table = ruled(Table(create_game(chosen, text, players=dict.fromkeys(seats, text), seed=1)))
    while not (battle := _battle(table)) and rules != "baltic":
        question = table.play.questions()[0]
        table.answer(question.seat, _aggressive(question))
    if rules == "baltic":
        table.play_until("set_standing_orders")
    seat = battle.sides[0] if battle else seats[0]
    substitutes.hand_over(table.role(seat), f"{text}!", 1)
    if battle:
        battle_dates.set_date(table.role(seat), battle.key, timezone.now() + timedelta(days=2))
    commit(table, Correction("strike", visible_entries(table.game).count() - 1, text))
    table.answer((again := table.play.questions()[0]).seat, _aggressive(again))
    messages.send(table.role(seat), next(each for each in seats if each != seat), lines)
    browser = Browser(table, seat)
    for page in battles(browser)[:1]:
        assert browser.send(page, text=lines, caption=text, photo=photograph()).status_code == 302
    return table, seat


def _battle(table):
    return next(iter(Schedule(table.role("spectator"), table.play).battles), None)


def _aggressive(question):
    return question.sample(Random(question.id))


def faults(reply):
    if re.search(r"[/\\\r\n<>]", reply.headers.get("Content-Disposition", "")):
        yield "a file's name"
    kind = reply.headers["Content-Type"]
    for name, data in reply.files.items():
        if not re.fullmatch(r"[\w./-]*", name) or ".." in name:
            yield f"the member {name}"
        if name.endswith((".html", ".svg")) or (not name and re.search("html|svg|png", kind)):
            yield from _faults_of_markup(data.decode())
    if "png" in kind:
        ElementTree.fromstring(reply.body)
    if "csv" in kind:
        cells = (cell for row in csv.reader(reply.body.splitlines()) for cell in row)
        yield from (cell for cell in cells if cell.startswith("="))
    if "calendar" in kind:
        summaries = (event["summary"] for event in Calendar.from_ical(reply.body).events)
        yield from (each for each in summaries if not each.startswith(MARKUP))


def _faults_of_markup(text):
    """A tag or an attribute that got through; or text that was escaped twice."""
    twice = re.escape(escape(escape("=<x-y>")))
    for fault in re.finditer(rf"<x-y|<[^<>]*&gt;\"z=|{twice}|</script>]]>", text, re.IGNORECASE):
        yield text[max(0, fault.start() - 80) : fault.end() + 20]


def crawled(table, names, routes):
    shown = {}
    for name in names:
        client = holding(table, name)
        client.cookies[HOST_COOKIE] = links.host_token()
        shown |= crawl(client, crawling.addresses(table, name, routes))
    return shown.values()


def test_every_page_and_file_of_every_rule_set_keeps_it_as_text(settings, tmp_path):
    settings.DATA_DIR, replies = tmp_path, []
    of_play = [route for route in ROUTES if route.startswith((GAME, API, "/calendar"))]
    for rules in PLAYERS:
        table, seat = fought(rules)
        replies += crawled(table, (seat, "organiser"), of_play)
        draft = Table(create_draft(awkward_table(rules), MARKUP, players={seat: MARKUP}))
        replies += crawled(draft, ["organiser"], [r for r in ROUTES if r.startswith(SETUP)])
        replies += crawled(draft, (seat, "spectator"), [f"{GAME}lobby"])
        replies += crawl(Client(), [f"/join/{links.token(draft.role(seat))}"]).values()
    rotation.back_up_before_upgrading()
    replies += crawled(table, [seat], [r for r in ROUTES if not r.startswith((GAME, SETUP))])
    assert [(reply.route, fault) for reply in replies for fault in faults(reply)] == []
    served = {reply.route for reply in replies if reply.status == 200}
    assert {route for route in ROUTES if "GET" in methods_of(route)} - served == {
        *("/host/<token>", "/language", SETUP, f"{GAME}device"),  # These lead elsewhere here.
        *(f"{GAME}backdrop", f"{SETUP}map/picture", f"{SETUP}rehearsal/report", "/api/v1/"),
    }
    assert sum(b"=&lt;x-y&gt;" in reply.files.get("", b"") for reply in replies) > 100


def test_a_title_adds_nothing_to_a_mails_headers(clock, mail):
    table = ruled(Table(create_game(find_setup("impetus", 4), LINES[:60], seed=1)))
    addresses.set_mail_service(mail.url)
    addresses.subscribe(table.role("aldmark"), "aldmark@club.test", "en")
    table.in_diplomacy()
    clock.run_to("2027-03-01 10:06")
    [email] = mail.received
    assert email["Subject"].startswith(f"{MARKUP} Bcc: x@club.test")
    assert (email.recipients, email["Bcc"]) == (["aldmark@club.test"], None)
    assert email.get_content_type() == "text/plain"
