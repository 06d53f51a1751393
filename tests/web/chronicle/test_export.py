"""The chronicle as a zip."""

import re

import pytest

from condotta.club.chronicle import photos
from condotta.club.models import Backdrop
from condotta.club.seats import links
from tests.club.table import Table
from tests.web.chronicle.reading import exported, photograph
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db


@pytest.fixture
def ruins():
    table = Table.of_mordheim().play_until("declare")
    photos.add(table.role("lux"), "task-1", "<i>A chapel</i>", photograph().read())
    Backdrop.objects.create(game=table.game, width=8, height=8, image=photograph().read())
    return table


def test_all_that_it_refers_to_is_inside_it_under_a_plain_name(ruins):
    files = exported(Browser(ruins, "lux"))
    pages = (files["index.html"] + files["log.html"]).decode()
    wanted = set(re.findall(r'(?:href|src)="([^#?"][^"]*)"', pages))
    fonts = re.findall(r'url\("(.+?)"\)', files["static/condotta/tokens.css"].decode())
    wanted |= {f"static/condotta/{font}" for font in fonts}
    assert {"pictures/1.jpg", "pictures/map.jpg"} <= wanted <= set(files)
    assert all(re.fullmatch(r"([a-z]+/)*[\w-]+\.\w+", name, re.ASCII) for name in files)
    assert "&lt;i&gt;A chapel" in pages


def test_it_holds_no_link_and_is_the_same_whoever_asks(ruins):
    files = exported(Browser(ruins, "organiser"))
    keys = [ruins.id, ruins.game.dice_secret, "csrf", *map(links.token, ruins.game.roles.all())]
    assert [key for key in keys if any(key.encode() in data for data in files.values())] == []
    assert files == exported(Browser(ruins, "lux"))


def test_it_is_in_its_readers_language(ruins):
    page = exported(Browser(ruins, "lux", headers={"Accept-Language": "it"}))["index.html"].decode()
    assert ('<html lang="it">' in page, "Turno 1" in page) == (True, True)
    assert not re.search(r' (x|y|width|height|font-size)="-?\d+,\d', page)


def test_any_title_makes_a_safe_name_for_the_download(ruins):
    type(ruins.game).objects.update(title='../"Niccolò" & co')
    browser = Browser(ruins, "lux")
    disposition = browser.get(f"{browser.base}chronicle.zip")["Content-Disposition"]
    assert disposition == "attachment; filename*=utf-8''niccol%C3%B2-co-chronicle.zip"
