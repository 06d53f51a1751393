"""A campaign in progress, with one seat free and bots in the others."""

from random import Random
from typing import Final

from condotta.club.bots import next_move
from condotta.club.games import create_game, delete_game
from condotta.club.ledger import changing, writing
from condotta.club.models import SPECTATOR, Game, Play, Role
from condotta.formats.setups import find_setup
from condotta.kernel.values import ORGANISER, Seat
from condotta.rehearsal.bots import Move
from condotta.rulesets.impetus.checks import PROVINCES
from condotta.rulesets.impetus.state import Campaign
from condotta.rulesets.impetus.turn import Attack

BOT: Final = "random"


def ensure_demo() -> Role:
    """The free seat of the demo under way, which a restart keeps; or else of a new one."""
    with writing():
        free = Role.objects.filter(game__demo=True, game__over=False, bot="")
        if role := free.exclude(name__in=(ORGANISER, SPECTATOR)).first():
            return role
        # The host's list leaves demos out, so nobody else could clear the old ones away.
        for game in Game.objects.filter(demo=True):
            delete_game(game.id)
        return _create()


def _create() -> Role:
    chosen = find_setup("impetus", players=4)
    free, *others = chosen.setup.seat_names
    game = create_game(chosen, "Condotta", bots=dict.fromkeys(others, BOT), demo=True)
    with changing(game.id) as ledger:
        rng, opening = Random(), None
        while opening is None:
            opening = _try_opening(ledger.play.clone(), free, rng)
        for move in opening:
            ledger.answer(*move, by=f"bot:{BOT}")
    return game.roles.get(name=free)


def _try_opening(play: Play, seat: Seat, rng: Random) -> list[Move] | None:
    """Bots play every seat up to a good moment, if one comes in the first year."""
    everyone, moves = dict.fromkeys(play.seats, BOT), []
    while not _is_a_good_moment(play, seat):
        if play.position.state.year > 1 or (move := next_move(play, everyone, rng)) is None:
            return None
        play.answer(*move)
        moves.append(move)
    return moves


def _is_a_good_moment(play: Play, seat: Seat) -> bool:
    """Others have fought already; the seat is free, has lost nothing, and may attack."""
    campaign: Campaign = play.position.state
    realm = campaign.realms[seat]
    return (
        play.waiting_for() == [seat]
        and realm.lord is None
        and realm.army == campaign.setup.lists[seat]
        and len(campaign.cities(seat)) > PROVINCES
        and any(other.fought for other in campaign.realms.values())
        and any(isinstance(order, Attack) for q in play.questions(seat) for order in q.choices)
    )
