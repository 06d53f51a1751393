"""The manual's own rule set, installed as a separate package and played through the pages."""

import csv
import json
import re
import tomllib
from html import unescape
from importlib.metadata import version
from urllib.parse import urldefrag

import httpx
import pytest

from tests.support.packages import install
from tests.support.serving import Server, condotta
from tests.test_docs import text
from tests.web.visiting import Forms, untouched

pytestmark = [pytest.mark.database, pytest.mark.sqlite]

# Loads and dice for three nights. A die must beat the load: 3 + 0 + 2 against 0 + 1 + 3.
NIGHTS = {"gull": [(3, 4), (3, 3), (2, 6)], "otter": [(1, 1), (1, 2), (3, 5)]}


class Visitor(httpx.Client):
    def __init__(self, link):
        super().__init__(follow_redirects=True, timeout=60)
        self.page = self.get(link).raise_for_status()

    def open(self, address):
        self.page = self.get(self.page.url.join(address)).raise_for_status()
        return self

    def links(self):
        found = re.findall(r'<(?:a|img|link)\s[^>]*?(?:href|src)="([^"]+)"', self.page.text)
        addresses = (self.page.url.join(urldefrag(unescape(each)).url) for each in found)
        return {each for each in addresses if each.netloc == self.page.url.netloc}

    def submit(self, control, **values):
        """Sends the first form that has a control of that name."""
        forms = Forms(self.page.text).found
        to, controls = next(f for f in forms if any(c["name"] == control for c in f[1]))
        sent = self.post(self.page.url.join(to), data=untouched(controls) | values)
        self.page = sent.raise_for_status()
        return self

    def tour(self, start):
        """Every page within two taps, by its path. None may fail."""
        seen, due = {}, {self.open(start).page.url}
        for _ in range(3):
            further = set()
            for address in sorted(due, key=str):
                if address.path not in seen and not address.path.startswith("/join/"):
                    seen[address.path] = self.open(address).page.text
                    further |= self.links()
            due = further
        return seen


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    manual = text("developers/rulesets.md") + text("developers/plugins.md")
    return install(manual, tmp_path_factory.mktemp("smugglers"))


@pytest.fixture(scope="module")
def host(installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), **installed) as server:
        yield Visitor(server.host_link)


def take_seat(organiser, seat):
    link = re.search(rf"http\S+?/join/\w+\.{seat}\.\w+", organiser.page.text)[0]
    player = Visitor(link)
    player.page = player.post(link, data=untouched(Forms(player.page.text).found[-1][1]))
    return player


def test_the_package_pins_this_version():
    assert f'"condotta=={version("condotta")}"' in text("developers/rulesets.md")


def test_it_is_checked_and_rehearsed(installed, tmp_path):
    report = tmp_path / "report.html"
    assert condotta("check", "smugglers", **installed).stdout == "It is ready to play.\n"
    rehearsal = condotta(
        "rehearse", "smugglers", "--games", 20, "--jobs", 1, "--report", report, **installed
    )
    assert (rehearsal.returncode, rehearsal.stderr) == (0, "")
    assert "The Otter" in rehearsal.stdout
    assert "The Otter" in report.read_text(encoding="utf-8")


def test_it_is_played_to_its_end_and_every_page_opens(host):
    assert 'href="/new/smugglers"' in host.open("/").page.text
    host.open("/new/smugglers").submit("title", real_dice="on")
    game = re.match(r"/games/[^/]+/", host.page.url.path)[0]
    boats = {seat: take_seat(host, seat) for seat in NIGHTS}
    gull, otter = boats.values()

    for night in range(3):
        for seat, plan in NIGHTS.items():
            boats[seat].open(f"{game}{seat}/").submit("question", value=plan[night][0])
            if (night, seat) == (0, "gull"):
                assert "You load 3 casks." in gull.page.text
                for stranger, role in ((otter, "otter"), (host, "organiser")):
                    assert "You load 3" not in str(stranger.tour(f"{game}{role}/"))
        for seat, plan in NIGHTS.items():
            roll = json.dumps({"faces": [plan[night][1]]})
            boats[seat].open(f"{game}{seat}/").submit("question", value=roll)

    assert on_the_map(otter) == ["The Gull", "5", "The Otter", "4"]
    assert "The brawl on the quay" in otter.open(f"{game}otter/dates").page.text
    gull.open(f"{game}gull/").submit("question", value='"otter"')
    assert "The Otter wins." in gull.page.text

    pages = host.tour(f"{game}organiser/") | otter.tour(f"{game}otter/") | host.tour("/")
    standings = csv.reader(pages[f"{game}otter/standings.csv"].splitlines()[1:])
    assert list(standings) == [["1", "The Otter", "6"], ["2", "The Gull", "5"]]
    assert "The Gull lands 0 of 3 casks." in pages[f"{game}otter/log"]
    menu = ("corrections/", "chronicle", "bulletin", "sheet", "export", "setup.toml", "rules")
    assert {"/new/", *(f"{game}organiser/{leaf}" for leaf in menu)} <= pages.keys()
    assert [".cove .boat" in css for path, css in pages.items() if "cove.css" in path] == [True]

    otter.cookies.set("django_language", "it")
    italian = otter.open(f"{game}otter/").page.text
    assert "The Otter sbarca 0 su 1 botte." in italian
    assert 'aria-label="La cala"' in italian
    assert "Classifica" in italian


def on_the_map(player):
    cove = re.search(r'<svg class="cove".*?</svg>', player.page.text, re.DOTALL)[0]
    return re.findall(r"<text[^>]*>(.*?)</text>", cove)


def test_it_is_set_up_step_by_step_with_its_own_rosters(host):
    host.open("/new/").submit("ruleset", ruleset="smugglers")
    setup = re.match(r"/games/[^/]+/organiser/setup/", host.page.url.path)[0]
    host.submit("title", **{"name-boat1": "The Gull"})
    assert "The Gull has no crew." in host.open(f"{setup}check/").page.text
    for seat, crew in {"boat1": "Skipper\r\n\r\nCook\r\n", "boat2": "Lookout"}.items():
        host.open(f"{setup}armies/{seat}").submit("file", text=crew)
        host.submit("army", army=unescape(re.search(r'"army"\s+value="(.*?)"', host.page.text)[1]))
    host.open(f"{setup}nights/").submit("nights", nights=7)
    assert host.get(host.page.url.join(f"{setup}map/")).status_code == 404
    assert "Ready to start" in host.tour(setup)[f"{setup}check/"]
    host.open(f"{setup}check/")
    host.post(host.page.url, data=untouched(Forms(host.page.text).found[-1][1]))

    played = tomllib.loads(host.open(f"{setup}../setup.toml").page.text)
    assert played["nights"] == 7
    crews = {boat["name"]: boat["crew"] for boat in played["boats"]}
    assert crews == {"The Gull": ["Skipper", "Cook"], "Boat 2": ["Lookout"]}


def test_the_command_line_reads_its_rosters(installed, tmp_path):
    (file := tmp_path / "crew.csv").write_text("Type\nSkipper\nCook\n", encoding="utf-8")
    read = condotta("roster", file, "--rules", "smugglers", "--json", **installed)
    assert json.loads(read.stdout) == {"count": 2, "warnings": []}
