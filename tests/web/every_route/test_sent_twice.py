"""Every form, sent twice, acts once."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from condotta.club.models import Game
from condotta.club.play.games import delete_game
from tests.club.backups.archives import stored
from tests.club.table import supposing
from tests.club.timing import clock
from tests.web.every_route.good_requests import SCENES
from tests.web.every_route.routes import API, GAME, SETUP, requests
from tests.web.visiting import Forms, host, untouched

__all__ = ["clock"]

pytestmark = pytest.mark.every_route

COUNTERS = ("revision",)
"""A page that is fetched once more does no harm."""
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
            table, samples = scene(clock)
            for sample in samples:
                with supposing():
                    send, before = sample.ready(table), stored()
                    assert send().status_code == 302, sample.route
                    once = kept()
                    idle |= {sample.route} if stored() == before else set()
                    assert send().status_code < 500, sample.route
                    again |= {sample.route} if kept() != once else set()
                tried.add(sample.route)
    posted = {route for method, route in requests() if method == "POST"}
    assert (posted - tried, idle, again) == (STORING_NOTHING | TESTED_APART, set(), set())


def test_a_form_makes_another_game_only_if_it_is_changed_or_opened_afresh(db):
    def form():
        return untouched(Forms(host().get("/new/impetus").text).found[-1][1])

    first = form()
    sent = (first, first, first | {"title": "Another"}, form())
    places = [host().post("/new/impetus", each).url for each in sent]
    assert (places[0] == places[1], Game.objects.count()) == (True, 3)

    deleted = places[0].split("/")[2]
    delete_game(deleted)
    assert deleted not in host().post("/new/impetus", first).url, "its links must stay dead"


def test_an_uploaded_set_up_makes_one_draft_for_each_file(db):
    form = untouched(Forms(host().get("/new/").text).found[-1][1])
    bare = 'ruleset = "mordheim"\nareas = []\npaths = []\n'
    for name in ("Aldmark", "Aldmark", "Dravia"):
        text = f'{bare}warbands = [{{seat = "a", name = "{name}"}}]'
        host().post("/new/", form | {"file": SimpleUploadedFile("ours.toml", text.encode())})
    assert Game.objects.count() == 2
