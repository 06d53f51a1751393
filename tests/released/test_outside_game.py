"""A rule set that was written by a released manual, with none of the later hooks, still plays."""

import json
import re

import pytest

from tests.released import fixtures
from tests.support.packages import install
from tests.support.serving import Server, condotta
from tests.test_outside_game import Visitor, take_seat

pytestmark = [pytest.mark.database, pytest.mark.sqlite]


def test_format_1s_smugglers_is_rehearsed_and_played(tmp_path):
    installed = install((fixtures.FOLDER / "smugglers.md").read_text("utf-8"), tmp_path)
    rehearsal = condotta("rehearse", "smugglers", "--games", 20, "--jobs", 1, **installed)
    assert (rehearsal.returncode, rehearsal.stderr) == (0, "")
    with Server(tmp_path / "data", **installed) as server:
        host = Visitor(server.host_link).open("/new/smugglers").submit("title", real_dice="on")
        game = re.match(r"/games/[^/]+/", host.page.url.path)[0]
        boats = {seat: take_seat(host, seat) for seat in ("gull", "otter")}
        # A die of 3 beats a load of 2, and not one of 3.
        three = json.dumps({"faces": [3]})
        for answers in 3 * [(2, 3), (three, three)]:
            for (seat, boat), value in zip(boats.items(), answers, strict=True):
                boat.open(f"{game}{seat}/").submit("question", value=value)
        pages = host.tour(f"{game}organiser/") | host.tour("/")
    assert "The Gull wins." in pages[f"{game}organiser/"]
    assert "The Otter lands 0 of 3." in pages[f"{game}organiser/log"]
