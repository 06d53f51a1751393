"""Every form, sent twice, acts once."""

from tests.club.archives import stored
from tests.club.table import supposing
from tests.club.timing import clock
from tests.web.deeds import SCENES
from tests.web.routes import API, GAME, SETUP, requests

__all__ = ["clock"]

COUNTERS = ("revision",)
"""A page that is fetched once more does no harm."""
MADE_AGAIN = {"/new/", "/new/<example>", f"{SETUP}armies/<seat>/reissue"}
"""Before any play: the host gets a spare game to delete, or an unused link is replaced again."""
STORING_NOTHING = {"/language", f"{GAME}preview", "/manage/<game_id>/organise"}
TESTED_APART = {
    *(f"{API}/answers", "/demo/<ruleset>"),
    *(f"{SETUP}rehearsal/", f"{SETUP}rehearsal/cancel"),
}


def kept():
    return {
        table.__name__: [{k: v for k, v in row.items() if k not in COUNTERS} for row in rows]
        for table, rows in stored().items()
    }


def test_every_form_sent_twice_acts_once(clock):
    tried, idle, again = set(), set(), set()
    for scene in SCENES:
        with supposing():
            table, deeds = scene(clock)
            for deed in deeds:
                with supposing():
                    send, before = deed.ready(table), stored()
                    assert send().status_code == 302, deed.route
                    once = kept()
                    idle |= {deed.route} if stored() == before else set()
                    assert send().status_code < 500, deed.route
                    again |= {deed.route} if kept() != once else set()
                tried.add(deed.route)
    posted = {route for method, route in requests() if method == "POST"}
    assert (posted - tried, idle, again) == (STORING_NOTHING | TESTED_APART, set(), MADE_AGAIN)
