"""What the map editor's scripts ask of the server, and what it refuses."""

import json
import re
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from condotta.club.drafts.seats import seat_entries
from condotta.club.models import Backdrop
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import setup_from
from tests.formats.test_pictures import saved
from tests.web.setup.wizard import Wizard
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db


class Window:
    """One opening of the editor, with the layout as it was then."""

    def __init__(self, wizard):
        self.client, self.url = wizard.organiser, f"{wizard.organiser.base}setup/map/"
        page = self.client.page("setup/map/")
        self.initial = json.loads(re.search(r'id="initial".*?>(.*?)</script>', page)[1])
        self.layout = self.initial["layout"]

    def put(self, path, body):
        return self.client.put(self.url + path, body)

    def save(self):
        amendment = {"version": self.initial["version"], "layout": self.layout}
        return self.put("layout", json.dumps(amendment))

    def findings(self):
        return {each["text"]: each["error"] for each in self.save().json()["findings"]}

    def keep_links(self, wanted):
        self.layout["links"] = [way for way in self.layout["links"] if wanted(set(way["between"]))]
        return self

    def delete(self, place):
        self.layout["places"] = [each for each in self.layout["places"] if each["id"] != place]
        return self.keep_links(lambda ends: place not in ends)


@pytest.fixture
def wizard():
    return Wizard.of_example("impetus")


@pytest.mark.parametrize("example", ["impetus", "mordheim"])
def test_saving_an_untouched_map_changes_nothing(example):
    wizard = Wizard.of_example(example)
    assert Window(wizard).findings() == {}
    assert setup_from(wizard.table).setup == find_setup(example).setup


def test_a_battle_has_no_map_to_edit():
    organiser = Wizard.of_example("baltic").organiser
    assert organiser.get(f"{organiser.base}setup/map/").status_code == 404


def test_an_empty_map_asks_for_capitals_in_plain_words():
    findings = Window(Wizard.of_nothing("impetus")).initial["findings"]
    assert [each["text"] for each in findings] == [f"Realm {n} needs a capital." for n in (1, 2, 3)]


@pytest.mark.parametrize("ruleset", ["impetus", "mordheim"])
def test_an_example_is_dealt_to_the_drafts_own_seats(ruleset):
    window = Window(Wizard.of_nothing(ruleset))
    window.layout = window.client.get(f"{window.url}examples/{ruleset}").json()["layout"]
    assert window.findings() == {}
    assert window.client.get(f"{window.url}examples/baltic").status_code == 404


def test_a_realm_cut_off_is_unreachable_and_cannot_be_attacked(wizard):
    window = Window(wizard)
    own = {city["id"] for city in window.layout["places"] if city["holder"] == "dravia"}
    findings = window.keep_links(lambda ends: len(ends & own) != 1).findings()
    unreachable, unassailable = findings
    assert re.fullmatch("No route leads from .* to .*Zorin.*", unreachable)
    assert unassailable.startswith("Nobody can attack Dravia")
    assert not any(findings.values())


def test_an_exposed_capital_is_a_warning(wizard):
    window = Window(wizard)
    window.layout["links"].append({"between": ["belrocca", "omphal"], "kind": "sea"})
    assert window.findings() == {"The capital of Belcastro touches a foreign city.": False}


def test_a_camp_with_one_exit_is_a_warning():
    window = Window(Wizard.of_example("mordheim"))
    camp = next(area for area in window.layout["places"] if area["camp"])
    gate = next(set(w["between"]) for w in window.layout["links"] if camp["id"] in w["between"])
    (text,) = window.keep_links(lambda ends: ends == gate or camp["id"] not in ends).findings()
    assert text.startswith(f"The camp {camp['name']} has fewer than two ways out")


def test_a_name_used_twice_is_saved_but_must_be_corrected(wizard):
    window = Window(wizard)
    for city in window.layout["places"][:2]:
        city["name"] = "</script>"
    assert list(window.findings().values()) == [True]
    assert Window(wizard).layout == window.layout
    assert wizard.start().status_code == 422


def test_a_deleted_city_leaves_the_campaign_so_far(wizard):
    so_far = {"stage": "under_way", "holder.vesia": "aldmark", "at.aldmark": "vesia"}
    wizard.fill("under-way", so_far | {"siege.dravia": "vesia"})
    assert "vesia" in json.dumps(wizard.table["under_way"])
    Window(wizard).delete("vesia").save()
    assert "vesia" not in json.dumps(wizard.table)


def test_a_repeat_is_harmless_and_a_stale_window_is_given_the_newer_map(wizard):
    first, second = Window(wizard).delete("vesia"), Window(wizard).delete("ancy")
    assert [first.save().status_code, first.save().status_code] == [200, 200]
    reply = second.save()
    assert (reply.status_code, reply.json()["theirs"]) == (409, first.layout)
    assert Window(wizard).layout == first.layout


def cities(*ids):
    return [{"id": each, "name": each, "x": 0, "y": 0} for each in ids]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"places": cities(*(f"c{n}" for n in range(2001))), "links": []}, "2,?000"),
        ({"places": cities("a", "a"), "links": []}, "cannot be told apart"),
        ({"places": cities("<a>"), "links": []}, "cannot be told apart"),
        ({"links": [{"between": ["vesia", "nowhere"]}]}, "no two ends"),
        ({"links": [{"between": ["vesia", "vesia"]}]}, "no two ends"),
        ({"links": [{"between": ["vesia", "ancy"], "kind": "air"}]}, "damaged.*air"),
        ({"places": None}, "damaged"),
    ],
)
def test_a_bad_layout_is_refused_by_its_cause_and_writes_nothing(wizard, change, cause):
    window, before = Window(wizard), wizard.table
    window.layout |= change
    reply = window.save()
    assert reply.status_code == 422
    assert re.search(cause, reply.json()["refusal"])
    assert wizard.table == before


@pytest.mark.parametrize(
    ("body", "cause"),
    [(b"", "damaged"), (b'{"\xff', "damaged"), (b"[" * 9999, "damaged"), (bytes(10**7 + 1), "MB")],
    ids=["empty", "cut", "deep", "large"],
)
def test_what_is_no_layout_is_refused(wizard, body, cause):
    assert cause in Window(wizard).put("layout", body).json()["refusal"]


def test_players_see_the_picture_upright_and_without_its_metadata(wizard):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Anna"
    Window(wizard).put("picture", saved(Image.new("RGB", (400, 300)), "JPEG", exif=exif))
    wizard.start()
    player = Browser(wizard, "dravia")
    assert f'href="{player.base}backdrop"' in player.page()
    data = player.get(f"{player.base}backdrop").content
    assert (Image.open(BytesIO(data)).size, b"Anna" in data) == ((300, 400), False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "not a picture"),
        (saved(Image.new("1", (8, 8)), "PNG") + bytes(4 * 10**7), "40 MB"),
        (saved(Image.new("1", (13_000, 5001)), "PNG"), "65 megapixels"),
    ],
    ids=["pdf", "bytes", "pixels"],
)
def test_a_refused_picture_leaves_the_old_one(wizard, data, cause):
    window = Window(wizard)
    kept = window.put("picture", saved(Image.new("RGB", (40, 30)), "PNG")).json()["picture"]
    reply = window.put("picture", data)
    assert (reply.status_code, cause in reply.json()["refusal"]) == (422, True)
    assert Window(wizard).initial["picture"] == kept


def test_a_new_picture_has_a_new_address_and_can_be_removed(wizard):
    window = Window(wizard)
    files = (saved(Image.new("RGB", (40, 30), colour), "PNG") for colour in ("red", "blue"))
    assert len({window.put("picture", file).json()["picture"]["url"] for file in files}) == 2
    assert window.client.delete(f"{window.url}picture").json()["picture"] is None
    assert not Backdrop.objects.exists()


def replace(window, layout):
    """As "Start from nothing" does, or an undo of it."""
    old = {"version": window.initial["version"], "layout": window.layout}
    assert window.put("replaced", json.dumps(old)).status_code == 200
    window.layout = layout
    assert window.save().status_code == 200


@pytest.mark.parametrize("example", ["impetus", "mordheim"])
def test_a_cleared_map_comes_back_after_a_reload_with_all_that_stood_on_it(example):
    wizard = Wizard.of_example(example)
    place = Window(wizard).layout["places"][-1]["id"]
    first, second = (each["seat"] for each in seat_entries(wizard.table)[:2])
    stood = {f"holder.{place}": first, f"at.{first}": place}
    besieged = {f"siege.{second}": place} if example == "impetus" else {}
    assert wizard.fill("under-way", {"stage": "under_way"} | stood | besieged).status_code == 302
    before = wizard.table
    replace(Window(wizard), {"places": [], "links": [], "scenery": {}})
    assert place not in str(wizard.table)

    reloaded = Window(wizard)
    [earlier] = reloaded.initial["earlier"]
    replace(reloaded, earlier)
    assert wizard.table == before
    assert Window(wizard).initial["earlier"] == []


def test_so_it_does_if_the_campaign_was_called_new_meanwhile(wizard):
    wizard.fill("under-way", {"stage": "under_way", "holder.vesia": "aldmark"})
    replace(Window(wizard), {"places": [], "links": [], "scenery": {}})
    wizard.fill("under-way", {"stage": "new"})
    replace(reloaded := Window(wizard), *reloaded.initial["earlier"])
    wizard.fill("under-way", {"stage": "under_way"})
    assert wizard.table["under_way"]["holders"]["vesia"] == "aldmark"


def test_a_removed_or_replaced_picture_comes_back_and_a_stale_window_replaces_none(wizard):
    window = Window(wizard)
    red, blue = (saved(Image.new("RGB", (40, 30), colour), "PNG") for colour in ("red", "blue"))
    first = window.put("picture?seen=", red).json()["picture"]
    assert window.put("picture?seen=", red).status_code == 200
    stale = window.put("picture?seen=", blue)
    assert (stale.status_code, stale.json()["picture"]) == (409, first)

    window.put(f"picture?seen={first['version']}", blue)
    window.client.delete(f"{window.url}picture")
    _, oldest = Window(wizard).initial["earlier_pictures"]
    for _ in ("once", "again"):
        assert window.put(f"pictures/{oldest['id']}?seen=", b"").json()["picture"] == first
    wizard.start()
    assert not wizard.game.draft_versions.exists()
