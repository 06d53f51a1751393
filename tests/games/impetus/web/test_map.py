"""The campaign map: what it shows, and that the example maps stay legible."""

import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from msgspec.structs import replace

from condotta.formats.setups import find_setup
from condotta.games.impetus.rules.records import Battle
from condotta.games.impetus.rules.setup import Scenery
from condotta.games.impetus.rules.setup.checks import check
from condotta.games.impetus.rules.view import BattleSheet, SiegeView
from condotta.games.impetus.web import map_view
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.web.cartography.geometry import Region, curve
from tests.web.maps import clashes, of_class, phone, place, uses

WHEELS = [("impetus", players) for players in (3, 4, 5, 6)]
MEDITERRANEAN = ("impetus-mediterranean", 6)
every_example = pytest.mark.parametrize(("name", "players"), [*WHEELS, MEDITERRANEAN])


def start(name="impetus", players=4):
    game = Game.start(*find_setup(name, players), KeyedDice.from_seed(1))
    return game.setup, game.view(None)


def with_armies(view, *armies):
    """Each army is the changes to one realm, in seating order. The other realms have none."""
    changes = dict(zip(view.realms, armies, strict=False))
    absent = {"at": None, "camped": False, "hidden": False}
    realms = {s: replace(r, **absent | changes.get(s, {})) for s, r in view.realms.items()}
    return replace(view, realms=realms)


def crowd(city):
    return [{"at": city, "camped": camped} for camped in (False, False, True, True)]


def markup(setup, view):
    return render_to_string("impetus/map/map.html", {"campaign_map": map_view.draw(setup, view)})


def drawn(setup, view):
    return ElementTree.fromstring(markup(setup, view))


def courses(setup):
    cities = {city.id: complex(city.x, city.y) for city in setup.cities}
    for route in setup.routes:
        one, other = (cities[city] for city in route.between)
        yield route, curve([one, *(complex(*bend) for bend in route.bends), other], 10)


def cross(a, b, c, d):
    def turn(start, end, point):
        return ((end - start).conjugate() * (point - start)).imag

    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


@every_example
def test_an_example_has_no_errors_and_no_surprises(name, players):
    findings = check(start(name, players)[0])
    assert (findings.errors, findings.warnings) == ([], [])


@every_example
def test_every_realm_has_three_routes_abroad_or_four_on_the_wheel(name, players):
    setup, _ = start(name, players)
    for realm in setup.realms:
        home = {realm.capital, *realm.provinces}
        abroad = [to for city in home for to in setup.links[city] if to not in home]
        assert len(abroad) == (4 if name == "impetus" else 3)
        assert setup.centre in abroad


@every_example
def test_cities_and_roads_lie_on_land_and_sea_lanes_on_water(name, players):
    setup, _ = start(name, players)
    land = Region([[complex(*point) for point in ring] for ring in setup.scenery.land])
    harbour = 48
    for route, line in courses(setup):
        open_stretch = [p for p in line if min(abs(p - line[0]), abs(p - line[-1])) > harbour]
        assert {land.holds(point) for point in open_stretch} == {route.kind != "sea"}, route
    # Byzantium stands astride its strait.
    afloat = {city.id for city in setup.cities if not land.holds(complex(city.x, city.y))}
    assert afloat <= {"byzantium"}


@every_example
def test_no_two_routes_cross(name, players):
    crossing = [
        (one.between, other.between)
        for (one, line), (other, other_line) in combinations(courses(start(name, players)[0]), 2)
        if any(cross(*a, *b) for a in pairwise(line) for b in pairwise(other_line))
    ]
    assert crossing == []


@every_example
def test_nothing_overlaps_with_two_armies_inside_a_city_and_two_before_it(name, players):
    setup, view = start(name, players)
    for city in setup.city_names:
        drawing = map_view.draw(setup, with_armies(view, *crowd(city)))
        flags = [box for banner in drawing.banners for box in banner.spot.boxes]
        assert len(drawing.banners) == min(players, 4)
        assert clashes([*drawing.chart.fixed_boxes, *flags]) == [], city


@every_example
def test_nothing_overlaps_when_neighbouring_cities_are_both_besieged(name, players):
    setup, view = start(name, players)
    for route in setup.routes:
        armies = [{"at": at, "camped": camped} for at in route.between for camped in (False, True)]
        drawing = map_view.draw(setup, with_armies(view, *armies))
        flags = [box for banner in drawing.banners for box in banner.spot.boxes]
        assert clashes([*drawing.chart.fixed_boxes, *flags]) == [], route


def test_a_route_is_named_by_its_cities_in_order_and_drawn_as_its_kind():
    svg = drawn(*start(*MEDITERRANEAN))
    kinds = {path.get("data-route"): path.get("class") for path in of_class(svg, "map-route")}
    assert kinds["genua numantia"] == "map-route land"
    assert kinds["iol mastia"] == "map-route sea"
    assert kinds["cyrene thebae"] == "map-route desert"


def test_a_city_bears_the_shield_of_its_holder_or_none():
    setup, view = start()
    svg = drawn(setup, replace(view, holders={"aldenburg": "aldmark", "wexe": "corvenne"}))
    assert uses(place(svg, "aldenburg")) == ["#map-capital", "#shield-0"]
    assert uses(place(svg, "wexe")) == ["#map-town", "#shield-2"]
    assert uses(place(svg, "omphal")) == ["#map-town"]
    tints = [each.get("class") for each in of_class(svg, "map-territory")]
    assert tints == ["map-territory side-0", "map-territory side-2"]


def test_a_banner_shows_its_strength_and_shield_and_belongs_to_its_city():
    setup, view = start()
    army = {"at": "wexe", "camped": True, "army": ("belcastro-1", "belcastro-2", "belcastro-3")}
    (banner,) = of_class(drawn(setup, with_armies(view, {}, army)), "map-army")
    assert banner.get("data-place") == "wexe"
    assert banner.findtext("text") == "3"
    assert uses(banner) == ["#map-tent", "#shield-1"]


def test_the_readers_hidden_army_is_marked_secret_and_no_other_is_drawn():
    setup, view = start()
    svg = drawn(setup, with_armies(view, {"at": "wexe", "hidden": True}, {"hidden": True}))
    (banner,) = of_class(svg, "map-army")
    assert "#map-secret" in uses(banner)


def test_a_siege_is_ringed_in_the_besiegers_colour_and_a_battle_has_swords():
    setup, view = start()
    sheet = BattleSheet(Battle("invasion", "ilva", "aldmark", "dravia"), None, None)
    svg = drawn(setup, replace(view, sieges={"ancy": SiegeView("belcastro", 6)}, sheet=sheet))
    (ring,), (swords,) = of_class(svg, "map-siege"), of_class(svg, "map-battle")
    assert ring in of_class(place(svg, "ancy"), "side-1")
    assert swords in place(svg, "ilva").iter()


@pytest.mark.parametrize("name", ["Cœur d’Acier", '"><script>&', "Saint " * 6 + "Jean", "W" * 40])
def test_any_name_is_shown_whole_and_as_text(name):
    setup, view = start()
    setup = replace(setup, cities=(replace(setup.cities[0], name=name), *setup.cities[1:]))
    hub = place(drawn(setup, view), "omphal")
    assert hub.get("data-name") == name
    assert "".join(line.text for line in hub.iter("text")).replace(" ", "") == name.replace(" ", "")


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(lambda n: (0, 0), id="all in one spot"),
        pytest.param(lambda n: (n, 0), id="in a row"),
        pytest.param(lambda n: (n % 4, n // 4), id="on a tiny grid"),
        pytest.param(lambda n: (n * 16_000 - 100_000, (-1) ** n * 100_000), id="far apart"),
        pytest.param(lambda n: (n, n) if n else (100_000, 100_000), id="one far from the rest"),
    ],
)
@pytest.mark.parametrize(
    "scenery",
    [Scenery(), Scenery(land=((), ((1, 1),) * 3, ((0, 0), (100_000, 0), (0, -100_000))))],
    ids=["no scenery", "odd scenery"],
)
def test_any_coordinates_give_a_map_with_every_city_in_its_frame(position, scenery):
    setup, view = start()
    cities = (replace(c, x=position(n)[0], y=position(n)[1]) for n, c in enumerate(setup.cities))
    routes = (replace(route, bends=()) for route in setup.routes)
    setup = replace(setup, cities=tuple(cities), routes=tuple(routes), scenery=scenery)
    svg = drawn(setup, view)
    left, top, width, height = map(int, svg.get("viewBox").split())
    spots = [re.findall(r"-?\d+", g.find("g").get("transform")) for g in of_class(svg, "place")]
    assert len(spots) == 13
    assert all(0 < int(x) - left < width and 0 < int(y) - top < height for x, y in spots)


def test_a_route_that_bends_far_away_does_not_stretch_the_map():
    setup, view = start()
    misleading = replace(setup.routes[0], bends=((100_000, 100_000),))
    frame = map_view.draw(replace(setup, routes=(misleading, *setup.routes[1:])), view).chart.frame
    assert max(frame.width, frame.height) < 2000


def test_the_map_has_no_inline_style_no_script_and_no_decimal_comma():
    setup, view = start(*MEDITERRANEAN)
    with translation.override("fr"):
        svg = markup(setup, with_armies(view, *crowd("roma")))
    assert re.findall(r"style=|<style|<script|\d,\d", svg) == []


def test_games_on_one_map_share_its_chart():
    setup, view = start()
    renamed = setup.customised({"aldmark": "Niccolò"}, {})
    assert map_view.draw(renamed, view).chart is map_view.draw(setup, view).chart


@pytest.fixture
def on_a_phone(browser, tmp_path):
    with phone(browser, tmp_path, "impetus/map.css") as show:
        yield lambda setup, view: show(markup(setup, view))


@pytest.mark.browser
@every_example
def test_a_name_in_bold_fits_the_room_kept_for_it(on_a_phone, name, players):
    setup, view = start(name, players)
    widths = on_a_phone(setup, view).eval_on_selector_all(
        ".place",
        """async places => {
            places.forEach(place => place.classList.add("lit"));
            await document.fonts.load("700 32px Alegreya");
            return places.map(place => place.querySelector("text").getComputedTextLength());
        }""",
    )
    for plot, width in zip(map_view.draw(setup, view).chart.plots.values(), widths, strict=True):
        assert width <= plot.room.name.boxes[0].width, plot.name


@pytest.mark.browser
@pytest.mark.parametrize(("name", "players"), WHEELS)
def test_on_a_phone_the_wheel_has_11_px_names_and_44_px_targets(on_a_phone, name, players):
    page = on_a_phone(*start(name, players))
    size = "name => parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a"
    missed = """places => places.filter(place => {
        const {e: x, f: y} = place.querySelector("g").getScreenCTM();
        return [[22, 0], [-22, 0], [0, 22], [0, -22]].some(([dx, dy]) =>
            document.elementFromPoint(x + dx, y + dy)?.closest(".place") !== place);
    }).map(place => place.dataset.place)"""
    assert page.eval_on_selector(".map-name", size) >= 11
    assert page.eval_on_selector_all(".place", missed) == []
