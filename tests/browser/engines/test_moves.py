"""A move in each game, in the browsers that are not Chromium. The API tells what came of it."""

import json

import httpx
import pytest

from tests.browser.engines.drivers import IPHONE, firefox, webkit
from tests.support.serving import another_process

pytestmark = pytest.mark.browser

NEW_GAMES = """
import json
from condotta.cli.new import links_of
from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
sizes = {"impetus": 4, "mordheim": 2, "baltic": None}
games = {name: create_game(find_setup(name, size), name, seed=1) for name, size in sizes.items()}
print(json.dumps({name: links_of(game) for name, game in games.items()}))
"""
NAME_HEIGHT = """
const name = document.querySelector('.place[data-name="Tannau"] text');
return name.getAttribute("font-size") * name.getScreenCTM().a"""
WHOLE_CITY_IN_VIEW = """
const map = document.querySelector(".map").getBoundingClientRect();
return [...document.querySelectorAll(".city-name")].map((name) => name.getBoundingClientRect())
  .every(({ left, right }) => left >= map.left && right <= map.right);
"""
HOME_ROW = {"north": "A", "south": "I"}


class Game:
    def __init__(self, api, game, tokens):
        self.api, self.path, self.tokens = api, f"/api/v1/games/{game}", tokens

    def _as(self, seat):
        return {"Authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, seat, path=""):
        return self.api.get(self.path + path, headers=self._as(seat)).raise_for_status().json()

    def play_until(self, is_wanted):
        """Everybody takes the default. Returns the seat that is then asked."""
        while True:
            seat = self.get("spectator")["waiting_for"][0]
            question = self.get(seat)["questions"][0]
            if is_wanted(question):
                return seat
            answer = {"question": question["id"], "value": question["default"]}
            sent = self.api.post(f"{self.path}/answers", headers=self._as(seat), json=answer)
            sent.raise_for_status()

    def join(self, window, seat):
        window.open(str(self.api.base_url.join(f"/join/{self.tokens[seat]}")))
        window.tap("button", "Take this seat").sees("", ".status.owed")

    def send(self, window, seat, button):
        """Waits until the page has moved on, and returns the seat's view."""
        asked = self.get(seat)["questions"][0]["id"]
        window.tap(".task button", button)
        window.until("return !document.querySelector(arguments[0])", f'form[data-draft="{asked}"]')
        return self.get(seat)["view"]


def muster_at_wexe(window, game):
    game.join(window, "aldmark")
    window.tap('.place.lit[data-name="Wexe"] text')
    view = game.send(window, "aldmark", "Confirm")
    assert view["realms"]["aldmark"]["at"] == "wexe"


def draft_tannau(window, game):
    seat = game.play_until(lambda question: question["options"])
    game.join(window, seat)
    assert window.run(NAME_HEIGHT) >= 11.99
    window.tap('.place.lit[data-name="Tannau"] text')
    assert window.until(f"{NAME_HEIGHT} >= 11.99"), "Also once the choice has taken some room."
    view = game.send(window, seat, "Confirm")
    assert view["holders"]["tannau"] == seat
    window.resize(1000, 800).until(WHOLE_CITY_IN_VIEW)
    window.resize(*IPHONE)


def deploy_on_the_home_row(window, game):
    seat = game.play_until(lambda question: "postings" in str(question["default"]))
    home = f"{HOME_ROW[game.get(seat)['view']['sides'][seat]['edge']]}7"
    game.join(window, seat)
    window.tap(".task [data-placeable]").tap(f'.hex.lit[data-hex="{home}"]')
    view = game.send(window, seat, "Deploy all for me")
    assert seat in [piece["owner"] for piece in view["pieces"].values() if piece["at"] == home]


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_move_is_made_in_each_game(engine, server):
    made = json.loads(another_process(server.data, NEW_GAMES))
    with engine() as window, httpx.Client(base_url=server.url, trust_env=False) as api:
        muster_at_wexe(window, Game(api, *made["impetus"]))
        draft_tannau(window, Game(api, *made["mordheim"]))
        deploy_on_the_home_row(window, Game(api, *made["baltic"]))
