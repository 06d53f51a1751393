"""A campaign in progress, with one seat free and bots in the others."""

from random import Random
from typing import Final

from condotta.club.bots import next_move
from condotta.club.games import create_game
from condotta.club.ledger import changing, writing
from condotta.club.models import Game, Play, Role
from condotta.formats.setups import find_setup
from condotta.kernel.values import Seat

OPENING_ANSWERS: Final = 40
"""About two seasons: enough for wars to have begun, and most of the campaign still to play."""


def demo_seat() -> Role | None:
    roles = Role.objects.select_related("game")
    return roles.filter(game__demo=True, game__over=False, bot="").first()


def ensure_demo() -> Role:
    """The demo that is under way, so that a restart does not lose it; or else a new one."""
    return demo_seat() or _create().roles.filter(bot="").earliest("id")


def _create() -> Game:
    chosen = find_setup("impetus", players=4)
    free, *others = chosen.setup.seat_names
    everyone = dict.fromkeys((free, *others), "random")
    with writing():
        game = create_game(
            chosen,
            "Condotta",
            bots=dict.fromkeys(others, "random"),
            demo=True,
            seed=Random().getrandbits(128),
        )
        with changing(game.id) as ledger:
            rng, answers = Random(), 0
            while answers < OPENING_ANSWERS or not _is_a_good_moment(ledger.play, free):
                if (move := next_move(ledger.play, everyone, rng)) is None:
                    break
                ledger.answer(*move, by="bot:random")
                answers += 1
    return game


def _is_a_good_moment(play: Play, seat: Seat) -> bool:
    return play.waiting_for() == [seat] and any(q.obstacles for q in play.questions(seat))
