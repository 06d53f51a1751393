"""Ways to read a game's chronicle, bulletin and state sheet."""

import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from condotta.club.play.games import close_game
from condotta.web.chronicle.bulletin import Bulletin
from tests.formats.test_pictures import saved
from tests.web.visiting import Browser


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def stops(browser):
    last = int(re.search(r'type="range"[^>]* max="(\d+)"', browser.page("chronicle"))[1])
    return [browser.page(f"chronicle/stops/{number}") for number in range(last + 1)]


def battles(browser):
    """The path of each one's page."""
    keys = re.findall(r'id="(battle-[0-9a-f]{12})"', browser.page("chronicle"))
    return [f"chronicle/{key}" for key in keys]


def exported(browser):
    with ZipFile(BytesIO(browser.get(f"{browser.base}chronicle.zip").content)) as folder:
        return {name: folder.read(name) for name in folder.namelist()}


def photograph(colour="green"):
    return SimpleUploadedFile("../field.png", saved(Image.new("RGB", (8, 8), colour), "PNG"))


def closed(table):
    close_game(table.play_until().game)
    return table


def all_pages_of(table, name):
    """The picture is a function of its SVG, which is much quicker to compare."""
    browser = Browser(table, name)
    pages = [browser.page(path) for path in ("chronicle", "bulletin", "sheet")] + stops(browser)
    stable = [re.sub(r'csrfmiddlewaretoken" value="\w+', "", page) for page in pages]
    return [*stable, exported(browser), Bulletin(table.game).as_svg()]
