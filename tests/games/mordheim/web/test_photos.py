"""Photographs of modelling tasks: who may send, see and remove them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import escape
from PIL import Image

from condotta.club.models import Photo
from tests.club.scenes import played_once
from tests.club.table import Table, everything_stored
from tests.formats.test_pictures import HEIC, saved
from tests.web.visiting import Browser

pytestmark = pytest.mark.clause("mordheim/modelling-task")

PICTURE = saved(Image.new("RGB", (8, 8)), "PNG")


@pytest.fixture
def ruins(db):
    table = played_once("ruins", lambda: Table.of_mordheim().play_until("declare"))
    table.answer("organiser", {"text": "A chapel", "points": 2}, step="set_task")
    return table


def show(browser, data=PICTURE, **values):
    photo = SimpleUploadedFile("chapel.jpg", data, "image/jpeg")
    return browser.send("photos", **{"subject": "task-1", "photo": photo} | values)


def test_everybody_in_the_game_sees_a_photograph_and_its_caption_as_text(ruins):
    with ruins.pings() as pinged:
        assert show(Browser(ruins, "lux"), caption="<b>Lead</b> roof").status_code == 302
    assert pinged == {"eisen", "skrizz", "lux", "organiser", "spectator"}
    spectator = Browser(ruins, "spectator")
    assert escape("<b>Lead</b> roof") in spectator.page()
    reply = spectator.get(f"{spectator.base}photos/{Photo.objects.get().id}")
    assert (reply["Content-Type"], reply.content[:3]) == ("image/jpeg", b"\xff\xd8\xff")


@pytest.mark.parametrize("padding", [0, 20_000_000])
def test_an_iphones_photograph_is_shown_as_a_jpeg_even_from_a_file_of_20_mb(ruins, padding):
    empty_box = (8 + padding).to_bytes(4) + b"free" + bytes(padding)
    assert show(Browser(ruins, "lux"), HEIC + empty_box).status_code == 302
    assert bytes(Photo.objects.get().image[:3]) == b"\xff\xd8\xff"


def test_another_games_link_does_not_open_it(ruins):
    show(Browser(ruins, "lux"))
    stranger = Browser(Table.of_mordheim(), "lux")
    assert stranger.get(f"{stranger.base}photos/{Photo.objects.get().id}").status_code == 404


@pytest.mark.parametrize(
    ("role", "changes", "reason"),
    [
        ("lux", {"data": b"Captain,60"}, "That file is not a photograph."),
        ("lux", {"photo": ""}, "Choose a photograph first."),
        ("lux", {"caption": "x" * 201}, "Caption takes one line of up to 200 characters."),
        ("lux", {"subject": "task-2"}, "Photographs of that are not wanted now."),
        ("organiser", {}, "Photographs of that are not wanted now."),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(ruins, role, changes, reason):
    browser = Browser(ruins, role)
    before = everything_stored()
    reply = show(browser, **changes)
    assert (reply.status_code, reason in reply.text) == (422, True)
    assert everything_stored() == before


def test_none_is_taken_once_the_task_is_judged(ruins):
    ruins.answer("organiser", {"warbands": ["lux"]}, step="judge_task")
    assert show(Browser(ruins, "lux")).status_code == 422


def test_a_retry_counts_once_and_a_fifth_is_refused(ruins):
    browser = Browser(ruins, "lux")
    assert [show(browser, key=key).status_code for key in "aabcde"] == [302] * 5 + [422]
    assert Photo.objects.count() == 4


@pytest.mark.parametrize(
    ("role", "status", "left"),
    [("lux", 302, 0), ("organiser", 302, 0), ("eisen", 422, 1), ("spectator", 403, 1)],
)
def test_only_its_owner_or_the_organiser_removes_it(ruins, role, status, left):
    show(Browser(ruins, "lux"))
    reply = Browser(ruins, role).send(f"photos/{Photo.objects.get().id}/remove")
    assert (reply.status_code, Photo.objects.count()) == (status, left)
