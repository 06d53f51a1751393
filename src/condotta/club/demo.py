"""Games in progress, each with one seat free and bots in the others."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Final, NamedTuple

from condotta.club.bots import next_move
from condotta.club.games import create_game, delete_game
from condotta.club.ledger import changing, writing
from condotta.club.models import SPECTATOR, Game, Play, Role
from condotta.formats.setups import find_setup
from condotta.kernel.values import ORGANISER, Seat
from condotta.rehearsal.bots import Move
from condotta.rulesets.impetus.checks import PROVINCES
from condotta.rulesets.impetus.turn import Attack

BOT: Final = "random"


class Demo(NamedTuple):
    players: int
    is_ready: Callable[[Play, Seat], bool]
    """Whether this is a good moment for a visitor, who is awaited, to take the seat."""
    is_too_late: Callable[[Play], bool]


def _may_invade(play: Play, seat: Seat) -> bool:
    """Others have fought already; the seat is free, has lost nothing, and may attack."""
    campaign = play.position.state
    realm = campaign.realms[seat]
    return (
        realm.lord is None
        and realm.army == campaign.setup.lists[seat]
        and len(campaign.cities(seat)) > PROVINCES
        and any(other.fought for other in campaign.realms.values())
        and any(isinstance(order, Attack) for q in play.questions(seat) for order in q.choices)
    )


def _declares_last(play: Play, seat: Seat) -> bool:
    """A turn has been played, the others' attacks are on the map, and the seat keeps a ledger."""
    campaign = play.position.state
    return bool(
        (campaign.turn, campaign.phase, campaign.order[-1:]) == (2, "declarations", (seat,))
        and campaign.fights
        and campaign.warbands[seat].roster.depth == "ledger"
    )


DEMOS: Final[Mapping[str, Demo]] = {
    "impetus": Demo(4, _may_invade, lambda play: play.position.state.year > 1),
    "mordheim": Demo(4, _declares_last, lambda play: play.position.state.turn > 2),
}
"""By rule set, each played on the example of the same name."""


def ensure_demo(ruleset: str) -> Role:
    """The free seat of the demo under way, which a restart keeps; or else of a new one."""
    with writing():
        demos = Game.objects.filter(demo=True, ruleset=ruleset)
        free = Role.objects.filter(game__in=demos.filter(over=False), bot="")
        if role := free.exclude(name__in=(ORGANISER, SPECTATOR)).first():
            return role
        # The host's list leaves demos out, so nobody else could clear the old ones away.
        for game in demos:
            delete_game(game.id)
        return _create(ruleset, DEMOS[ruleset])


def _create(example: str, demo: Demo) -> Role:
    chosen = find_setup(example, demo.players)
    free, *others = chosen.setup.seat_names
    game = create_game(chosen, "Condotta", bots=dict.fromkeys(others, BOT), demo=True)
    with changing(game.id) as ledger:
        rng, opening = Random(), None
        while opening is None:
            opening = _try_opening(demo, ledger.play.clone(), free, rng)
        for move in opening:
            ledger.answer(*move, by=f"bot:{BOT}")
    return game.roles.get(name=free)


def _try_opening(demo: Demo, play: Play, seat: Seat, rng: Random) -> list[Move] | None:
    """Bots play every seat up to a good moment, if one comes early enough."""
    everyone, moves = dict.fromkeys(play.seats, BOT), []
    while not (play.waiting_for() == [seat] and demo.is_ready(play, seat)):
        if demo.is_too_late(play) or (move := next_move(play, everyone, rng)) is None:
            return None
        play.answer(*move)
        moves.append(move)
    return moves
