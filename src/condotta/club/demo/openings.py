"""The moves that bring a demo to a good moment for a visitor to take its first seat."""

import secrets
from collections.abc import Callable, Mapping
from random import Random
from typing import Final, NamedTuple

from condotta.club.bots import next_move
from condotta.club.models import Play
from condotta.club.seats import usual_bot
from condotta.formats.setups import Chosen, find_setup
from condotta.kernel import game as kernel
from condotta.kernel.bots import Move
from condotta.kernel.dice import KeyedDice
from condotta.kernel.values import Seat
from condotta.rulesets.baltic.deck import PlayCard
from condotta.rulesets.impetus.checks import PROVINCES
from condotta.rulesets.impetus.turn import Attack

CLOSE: Final = 2
SEVERAL: Final = 4
WELL_WOODED: Final = 4
"""A seed whose D20 gives a battlefield plenty of terrain."""


class Demo(NamedTuple):
    players: int
    is_ready: Callable[[Play, Seat], bool]
    """Whether this is a good moment for a visitor, who is awaited, to take the seat."""
    is_too_late: Callable[[Play], bool]
    is_setting_up: Callable[[Play], bool] = lambda play: False
    """While it is, everybody takes the default, which is tidier than chance."""
    seed: int | None = None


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


def _lines_have_met(play: Play, seat: Seat) -> bool:
    """Blows have been struck, nobody has fallen, and the seat is to play with the enemy close."""
    battle = play.position.state
    if not any(isinstance(question.step, PlayCard) for question in play.questions(seat)):
        return False
    close = [p for p in battle.on_board(seat) if battle.gap(p, battle.pieces[p].at) <= CLOSE]
    return (
        len(close) >= SEVERAL and not battle.lost and not all(map(battle.is_whole, battle.pieces))
    )


DEMOS: Final[Mapping[str, Demo]] = {
    "impetus": Demo(4, _may_invade, lambda play: play.position.state.year > 1),
    "mordheim": Demo(4, _declares_last, lambda play: play.position.state.turn > 2),
    "baltic": Demo(
        2,
        _lines_have_met,
        lambda play: bool(play.position.state.lost) or play.position.state.turn > 8,
        lambda play: play.position.state.phase != "battle",
        seed=WELL_WOODED,
    ),
}
"""By rule set, each played on the example of the same name."""


class Opening(NamedTuple):
    chosen: Chosen
    seed: int
    bot: str
    """The one that made its moves."""
    moves: list[Move]


def find_opening(ruleset: str) -> Opening:
    demo = DEMOS[ruleset]
    chosen, bot = find_setup(ruleset, demo.players), usual_bot(ruleset)
    seed = demo.seed or secrets.randbits(128)
    while (moves := _try_opening(demo, chosen, bot, seed)) is None:
        seed += 1
    return Opening(chosen, seed, bot, moves)


def _try_opening(demo: Demo, chosen: Chosen, bot: str, seed: int) -> list[Move] | None:
    """A quick bot plays every seat up to a good moment, if these dice bring one early enough."""
    play, rng = kernel.Game.start(*chosen, KeyedDice.from_seed(seed)), Random(seed)
    seat, moves = play.seats[0], []
    while not (play.waiting_for() == [seat] and demo.is_ready(play, seat)):
        everyone = dict.fromkeys(play.seats, "passive" if demo.is_setting_up(play) else bot)
        if demo.is_too_late(play) or (move := next_move(play, everyone, rng)) is None:
            return None
        play.answer(*move)
        moves.append(move)
    return moves
