"""A searching bot at a real server's table."""

import json
import time
from urllib.request import Request, urlopen

from tests.support.serving import Server, another_process

CREATE = """
from condotta.club.play import games
from condotta.club.seats import links
from condotta.formats.setups import find_setup
chosen = find_setup("baltic", None)
bots = dict.fromkeys(chosen.setup.seat_names, "sharp")
game = games.create_game(chosen, "Bots", seed=1, bots=bots)
print(links.token(game.roles.get(name="spectator")))
"""


def test_it_plays_from_another_process_which_ends_when_the_server_is_killed(tmp_path):
    token = another_process(tmp_path, CREATE).strip()
    # Leaving the block kills the server, and waits for all that share its output.
    with Server(tmp_path) as server:
        url = f"{server.url}/api/v1/games/{token.split('.')[0]}"
        request = Request(url, headers={"Authorization": f"Bearer {token}"})
        for _ in range(600):
            with urlopen(request, timeout=30) as reply:
                if discards := json.load(reply)["view"]["discards"]:
                    break
            time.sleep(0.2)
    assert discards
