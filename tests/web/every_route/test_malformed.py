"""No value in a form's field, an address or a query makes the server fail.

Each place gets one of the values, in turn. With CONDOTTA_THOROUGH=1 it gets them all.
"""

import re
from functools import partial
from itertools import cycle

import pytest

from condotta.club.seats import links
from condotta.web.access.cookies import HOST_COOKIE
from tests.club.table import Table, supposing
from tests.club.timing import baltic, clock, ruled
from tests.web.every_route.crawling import THOROUGH, crawl, holding, unpainted
from tests.web.every_route.good_requests import SCENES, form_on
from tests.web.every_route.routes import API, GAME, SETUP, address, blanks_of, requests
from tests.web.setup.wizard import Wizard
from tests.web.test_rehearsal import started
from tests.web.visiting import Forms, untouched

__all__ = ["clock", "started", "unpainted"]

pytestmark = [pytest.mark.every_route, pytest.mark.usefixtures("clock", "unpainted")]

IN_A_PATH = ("\0", "9" * 30, "\ud800", "٣", "-1", "x" * 5000, "9" * 5000, "²")
IN_A_FIELD = (
    *(None, "", "a\0b", "9" * 30, "-1", "٣", "²", "x" * 5000, "9" * 5000, "nan", "9999-12-31"),
    *('"\\ud800"', '"\\u0000"', '{"a":1e999}', "[" * 5000, "[[]]", "null"),
)


def pairs(places, values):
    if THOROUGH:
        return [(place, value) for place in places for value in values]
    return list(zip(places, cycle(values)))


def unlike(fields):
    """One of each family, such as `name-aldmark` for every seat's name."""
    return {re.split("[-.]", name)[0]: name for name in fields}.values()


def failures(attempts):
    failed = []
    for place, value, send in attempts:
        with supposing():
            if (reply := send()).status_code >= 500:
                failed.append((place, repr(value)[:20], repr(reply.exc_info[1])[:100]))
    return failed


@pytest.mark.parametrize("scene", SCENES)
def test_in_any_field_of_any_form(scene, clock):
    table, samples = scene(clock)
    places = [(sample, name) for sample in samples for name in unlike(sample.fields)]
    attempts = (
        ((sample.route, name), value, lambda d=sample, c={name: value}: d.ready(table)(c))
        for (sample, name), value in pairs(places, IN_A_FIELD)
    )
    assert failures(attempts) == []


def corrupted(send, path, form):
    for name, value in pairs(unlike(form), IN_A_FIELD):
        fields = {k: v for k, v in (form | {name: value}).items() if v is not None}
        yield (path, name), value, lambda fields=fields: send(path, fields)


@pytest.mark.parametrize("make", [Table.of_impetus, Table.of_mordheim, lambda: baltic("table")])
def test_in_any_field_of_an_answer_an_edit_or_a_correction_and_of_their_previews(make):
    table = make()
    seat = table.defaults(table.play.waiting_for()[0]).play.waiting_for()[0]
    player, organiser = (
        holding(table, n, raise_request_exception=False) for n in (seat, "organiser")
    )
    base, card = f"/games/{table.id}/", form_on(table, seat, "", "question") | {"value": "0"}
    attempts = [*corrupted(player.post, f"{base}{seat}/answer", card)]
    attempts += corrupted(player.post, f"{base}{seat}/preview", card)
    pages = crawl(organiser, [f"{base}organiser/corrections/", f"{base}organiser/corrections/past"])
    for path, reply in pages.items():
        if "<" in reply.route.partition("corrections/")[2] and not path.endswith("previewed"):
            form = untouched(c for _, controls in Forms(reply.body).found for c in controls)
            del form["csrfmiddlewaretoken"]
            each = [*corrupted(organiser.post, path, form | {"reason": "Misread"})]
            attempts += each if THOROUGH else each[:1]
    assert failures(attempts) == []


@pytest.mark.parametrize("rules", ["impetus", "mordheim", "baltic"][: 3 if THOROUGH else 1])
def test_in_any_field_of_a_drafts_other_forms(rules, started):
    draft = Wizard.of_example(rules)
    client, base = holding(draft, "organiser", raise_request_exception=False), draft.organiser.base
    seat = draft.game.roles.last().name
    attempts = [*corrupted(client.post, f"{base}setup/armies/{seat}", {"text": "", "file": ""})]
    for step in ("rehearsal/", "players/", "options/")[: 3 if THOROUGH else 1]:
        form = form_on(draft, "organiser", f"setup/{step}")
        attempts += corrupted(client.post, f"{base}setup/{step}", form)
    for path, body in pairs(("layout", "replaced", "picture"), IN_A_FIELD[1:]):
        attempts += [(path, body, partial(client.put, f"{base}setup/map/{path}", body))]
    assert failures(attempts) == []


def test_in_any_part_of_any_address_or_query(table):
    draft, role = Wizard.of_example("impetus"), ruled(table).defaults("aldmark").role("organiser")
    client = holding(table, "organiser", raise_request_exception=False)
    client.cookies.update(draft.organiser.cookies)
    client.cookies[HOST_COOKIE] = links.host_token()
    usual = {"game": table.id, "role": "organiser", "token": links.feed_token(role), "key": "a"}
    usual |= dict.fromkeys(("rules", "ruleset", "example"), "impetus") | {"language": "en"}
    usual |= dict.fromkeys(("photo", "number", "place"), 0) | {"kind": "strike", "tag": "a"}
    usual |= dict.fromkeys(("name", "seat"), "dravia")
    places = [
        (method, route, blank)
        for method, route in requests()
        for blank in blanks_of(route)
        if blank not in ("game_id", "role") or route in (GAME, SETUP) or "/manage/" in route
    ]
    attempts = []
    for (method, route, blank), value in pairs(places, IN_A_PATH):
        game = draft if route.startswith(SETUP) else table
        path = address(route, **usual | {"game_id": game.id, blank: value})
        attempts.append(((route, blank), value, partial(client.generic, method, path)))
    odds = untouched(c for _, form in Forms(client.get("/odds").text).found for c in form)
    queries = {
        f"{GAME}chronicle": "stop",
        f"{GAME}corrections/past": "from",
        f"{API}/events": "after",
    }
    for route, name in queries.items():
        attempts += corrupted(client.get, address(route, **usual, game_id=table.id), {name: ""})
    attempts += corrupted(client.get, "/odds", odds | {"die": ""})
    attempts += corrupted(client.post, "/language", {"language": "fr", "next": "/"})
    assert failures(attempts) == []
