"""The bulletin's text and its picture."""

import re
import shutil
import subprocess
from io import BytesIO

import pytest
from cssselect2 import ElementWrapper
from defusedxml.ElementTree import fromstring
from PIL import Image, ImageFont
from tinycss2 import parse_component_value_list

from condotta.club.models import Backdrop, Game
from condotta.club.play import battle_dates
from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from condotta.web.chronicle import painter
from condotta.web.chronicle.bulletin import Bulletin
from condotta.web.chronicle.flattening import flattened
from condotta.web.chronicle.stylesheets import Styles, resolved
from tests.club.table import Table
from tests.club.timing import at_war, clock, rome, ruled
from tests.formats.test_pictures import saved
from tests.web.chronicle.reading import text
from tests.web.chronicle.test_replay import GAMES
from tests.web.visiting import Browser

__all__ = ["clock"]

pytestmark = pytest.mark.django_db

INK, BLUE, GOLD = (0x2A, 0x23, 0x1A), (0x1F, 0x5F, 0xB4), (0xE8, 0xAB, 0x1C)
TITLE, MAP = (64, 50, 1376, 140), (64, 210, 1376, 1000)


def picture(table):
    browser = Browser(table, "spectator")
    return Image.open(BytesIO(browser.get(f"{browser.base}bulletin.png").content)).convert("RGB")


def pixels(image, box, colour):
    counts = image.crop(box).getcolors(2**24)
    return sum(count for count, each in counts if each == colour)


def lettering(table):
    svg = fromstring(Bulletin(table.game).as_svg())
    return [each.text.strip() for each in svg.iterfind(".//{*}text")]


def test_text_and_picture_give_the_standings_the_battle_dates_and_the_deadline(clock):
    table = ruled(at_war())
    [battle] = battle_dates.dated_battles(table.game, table.play)
    battle_dates.set_date(table.role("aldmark"), battle.key, rome("2027-03-05 20:30"))
    page = Browser(table, "dravia").page("bulletin")
    assert text(re.search(r"<pre.*</pre>", page, re.DOTALL)[0]) == (
        "The firths Spring of year 1 of 1 "
        "Standings • Belcastro — 12 • Aldmark — 9 • Corvenne — 9 • Dravia — 9 "
        "Battles to be fought "
        "• The battle of Tarnow (Belcastro and Aldmark) — Friday 5 March at 20:30 "
        "Waiting for Aldmark and Belcastro. Due by Monday 15 March at 21:00"
    )
    assert {"Tarnow", "12", "Friday 5 March at 20:30"} <= set(lettering(table))


def test_the_picture_has_the_sides_colours_on_its_board_and_its_title_in_ink():
    image = picture(GAMES["board"]())
    assert min(pixels(image, MAP, BLUE), pixels(image, MAP, GOLD)) > 10_000
    assert pixels(image, TITLE, INK) > 1000
    assert pixels(image, (0, 0, *image.size), (0, 0, 0)) == 0


def test_the_clubs_own_map_travels_inside_the_drawing(table):
    scan = saved(Image.new("RGB", (8, 8), "magenta"), "JPEG")
    Backdrop.objects.create(game=table.game, width=8, height=8, image=scan)
    [underlay] = re.findall(r'<image href="[^"]+"', Bulletin(table.game).as_svg())
    alone = flattened(f'<svg width="8" height="8">{underlay} width="8" height="8"/></svg>', ())
    red, green, blue, _ = Image.open(BytesIO(painter.paint(alone))).getpixel((4, 4))
    assert min(red, blue) > 250 > 5 > green


@pytest.mark.parametrize("kind", GAMES)
def test_nothing_is_left_in_any_drawing_that_resvg_would_paint_black_or_fetch(kind):
    svg = Bulletin(GAMES[kind]().game).as_svg()
    assert re.findall(r'var\(|calc\(|class=|href="[^#]|(?:fill|stroke)=""', svg) == []


def test_names_stay_text():
    ruleset, setup = find_setup("impetus", 3)
    names = {"aldmark": "Cœur d’Acier", "belcastro": '<image href="x.png"/> & var(--ink)'}
    table = Table(create_game(LoadedSetup(ruleset, setup.customised(names, {})), "Niccolò \uffff"))
    assert {*names.values(), "Niccolò \ufffd"} <= set(lettering(table))


def test_a_picture_from_outside_is_never_loaded():
    assert "x.png" not in flattened('<svg><image href="x.png" width="9" height="9"/></svg>', ())


@pytest.mark.parametrize("font", sorted(painter.FONTS.glob("*.ttf")), ids=lambda font: font.name)
def test_the_typeface_has_the_letters_of_european_names(font):
    typeface = ImageFont.truetype(font, 20)
    missing = bytes(typeface.getmask("城"))
    assert [each for each in "òœ’½ŁėНовΣ" if bytes(typeface.getmask(each)) == missing] == []


@pytest.mark.skipif(
    not shutil.which("fc-list") or not subprocess.getoutput("fc-list :lang=he"),
    reason="This machine has no Hebrew font.",
)
def test_letters_that_the_typeface_lacks_come_from_the_machines_fonts(toy):
    table, titles = toy(), []
    for title in ("שלום", "ארמה"):
        Game.objects.update(title=title)
        titles.append(picture(table).crop(TITLE).tobytes())
    assert titles[0] != titles[1]


def test_an_accent_reaches_the_picture(toy):
    table, tops = toy(), []
    for title in ("caro", "carò"):
        Game.objects.update(title=title)
        ink = picture(table).crop(TITLE).convert("L").point(lambda light: light < 128)
        tops.append(ink.getbbox()[1])
    assert tops[0] - tops[1] > 10


@pytest.mark.parametrize(
    ("markup", "fill"),
    [
        ('<g class="a"><path class="b"/></g>', "child"),
        ('<g class="a"><g><path class="b"/></g></g>', "descendant"),
        ('<path class="b"/>', "later"),
        ("<path/>", ""),
    ],
)
def test_the_most_specific_rule_wins_and_then_the_latest(markup, fill):
    styles = Styles(
        ".a .b { fill: descendant; } .a > .b { fill: child; } .b { fill: earlier; }"
        ".x:is(.y, .b), .b { fill: later; } /* .b { fill: no; } */"
        "@media print { .b { fill: no; } } .b:hover, .b::after { fill: no; } .b:odd { fill: no; }"
    )
    path = ElementWrapper.from_xml_root(fromstring(markup)).query("path")
    assert resolved(styles.declared(path).get("fill", []), {}) == fill


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        ("var(--unset, var(--ink))", "#000"),
        ("calc(var(--unset, 0.25) * 2)", "0.5"),
        ("var(--unset, rgb(1, 2, 3))", "rgb(1, 2, 3)"),
    ],
)
def test_values_are_worked_out_for_the_light_theme(value, plain):
    assert resolved(parse_component_value_list(value), {"--ink": "#000"}) == plain
